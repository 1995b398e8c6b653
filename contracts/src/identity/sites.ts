import { z } from 'zod';
import { Id, IdParams, Name, TimeZone } from '../common/values.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { ShortText } from './auth-shapes.ts';

const Coordinates = z.object({
  latitude: z.number().min(-90).max(90),
  longitude: z.number().min(-180).max(180),
});

export const SiteDetails = z.strictObject({
  name: Name,
  timeZone: TimeZone,
  address: ShortText.trim().nullable().default(null),
  coordinates: Coordinates.nullable().default(null),
});
export type SiteDetails = z.infer<typeof SiteDetails>;

export const Site = z
  .object({
    id: Id,
    name: z.string(),
    timeZone: z.string(),
    address: z.string().nullable(),
    coordinates: Coordinates.nullable(),
  })
  .meta({ id: 'Site' });
export type Site = z.infer<typeof Site>;

export const SiteQuery = PageQuery.extend({ search: Search, sort: sortBy(['name'], 'name') });
export type SiteQuery = z.infer<typeof SiteQuery>;

const writing = { service: 'identity', access: 'sites:write' } as const;

export const siteRoutes = {
  listSites: defineRoute({
    service: 'identity',
    access: 'sites:read',
    method: 'GET',
    path: '/api/v1/sites',
    summary: "List the caller's sites",
    query: SiteQuery,
    response: pageOf(Site),
  }),
  createSite: defineRoute({
    ...writing,
    method: 'POST',
    path: '/api/v1/sites',
    summary: 'Create a site',
    body: SiteDetails,
    status: 201,
    response: Site,
  }),
  updateSite: defineRoute({
    ...writing,
    method: 'PUT',
    path: '/api/v1/sites/{id}',
    summary: 'Change a site',
    params: IdParams,
    body: SiteDetails,
    response: Site,
  }),
  deleteSite: defineRoute({
    ...writing,
    method: 'DELETE',
    path: '/api/v1/sites/{id}',
    summary: 'Delete a site; its gateways go on, with no site',
    params: IdParams,
    status: 204,
  }),
};
