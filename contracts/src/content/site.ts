import { z } from 'zod';
import { EmailAddress, inEachLanguage, Language, line, Name, paragraphs } from '../common/values.ts';
import { defineRoute } from '../http/route.ts';

const WebLink = z
  .url({ protocol: /^https$/ })
  .max(300)
  .nullable();

export const OfficeCountry = z.enum(['EE', 'TR']);
export type OfficeCountry = z.infer<typeof OfficeCountry>;

export const Office = z
  .strictObject({
    name: inEachLanguage(Name),
    address: inEachLanguage(paragraphs(300).min(1)),
    phone: line(40).min(1).nullable(),
    email: EmailAddress.nullable(),
    instagramUrl: WebLink,
    whatsappUrl: WebLink,
    sample: z.boolean().describe('Not filled in yet, which the site says'),
  })
  .meta({ id: 'Office' });
export type Office = z.infer<typeof Office>;

export const Testimonial = z.strictObject({
  quote: inEachLanguage(paragraphs(600).min(1)),
  author: inEachLanguage(line(200).min(1)),
  sample: z.boolean(),
});
export type Testimonial = z.infer<typeof Testimonial>;

export const SiteSettings = z.strictObject({
  offices: z.strictObject({ EE: Office, TR: Office }),
  testimonial: Testimonial.nullable(),
  salesEmail: EmailAddress.describe('Told of demo and quote requests'),
  supportEmail: EmailAddress.describe('Told of tickets'),
  staffLanguage: Language.describe('Of the mail to those two'),
});
export type SiteSettings = z.infer<typeof SiteSettings>;

export const PublicSite = z.object(SiteSettings.pick({ offices: true, testimonial: true }).shape);
export type PublicSite = z.infer<typeof PublicSite>;

export const publicSiteRoutes = {
  getPublicSite: defineRoute({
    service: 'content',
    method: 'GET',
    path: '/api/v1/public-site',
    summary: 'Read the offices and the testimonial',
    access: 'public',
    response: PublicSite,
  }),
  getSiteSettings: defineRoute({
    service: 'content',
    method: 'GET',
    path: '/api/v1/admin/site-settings',
    summary: "Read the public site's settings",
    access: 'staff',
    response: SiteSettings,
  }),
  updateSiteSettings: defineRoute({
    service: 'content',
    method: 'PUT',
    path: '/api/v1/admin/site-settings',
    summary: "Change the public site's settings",
    access: 'staff',
    body: SiteSettings,
    response: SiteSettings,
  }),
};
