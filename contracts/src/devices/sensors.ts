import { z } from 'zod';
import { Id } from '../common/values.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { SENSOR_CATEGORIES } from '../telemetry/catalogue.ts';

export const SensorCategory = z.enum(SENSOR_CATEGORIES);

export const Sensor = z
  .object({
    id: Id,
    gatewayId: Id,
    gatewayName: z.string(),
    key: z.string().describe('What the gateway calls it, such as `AM2301` or `0x4A2B`'),
    name: z.string(),
    category: SensorCategory.nullable().describe('Null when its readings do not tell'),
    kinds: z.array(z.string()).describe('The kinds of reading that it has reported'),
  })
  .meta({ id: 'Sensor' });
export type Sensor = z.infer<typeof Sensor>;

export const SensorQuery = PageQuery.extend({
  gatewayId: Id.optional(),
  category: SensorCategory.optional(),
  search: Search,
  sort: sortBy(['name', 'gatewayName'], 'name'),
});
export type SensorQuery = z.infer<typeof SensorQuery>;

export const sensorRoutes = {
  listSensors: defineRoute({
    service: 'devices',
    method: 'GET',
    path: '/api/v1/sensors',
    summary: 'List sensors; they appear when a gateway first reports them',
    access: 'gateways:read',
    query: SensorQuery,
    response: pageOf(Sensor),
  }),
};
