import { z } from 'zod';
import { Id, IdParams, Instant, Name } from '../common/values.ts';
import { Flag, Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { SENSOR_CATEGORIES } from '../telemetry/catalogue.ts';
import { KindName } from '../telemetry/readings.ts';
import { DIALECTS } from './gateway-facts.ts';
import { ExpectedInterval } from './intervals.ts';

export const SensorCategory = z.enum(SENSOR_CATEGORIES);

export const SensorSource = z
  .enum([...DIALECTS, 'tasmota-zigbee'])
  .describe('How its readings come, which also says how to switch it');
export type SensorSource = z.infer<typeof SensorSource>;

export const LOW_BATTERY_PERCENT = 15;

const MAX_CORRECTION = 1e9;

export const Calibration = z
  .strictObject({
    kind: KindName,
    scale: z
      .number()
      .min(-MAX_CORRECTION)
      .max(MAX_CORRECTION)
      .refine((scale) => scale !== 0, 'Must not be 0'),
    offset: z.number().min(-MAX_CORRECTION).max(MAX_CORRECTION),
  })
  .describe('Later readings of the kind are stored as value × scale + offset');
export type Calibration = z.infer<typeof Calibration>;

/** What users decide about a sensor. */
export const SensorDetails = z.strictObject({
  name: Name,
  category: SensorCategory.nullable().describe('Null leaves it to what the sensor reports'),
  hidden: z.boolean().describe('Left out of lists and counts. It is still stored, and its rules still work'),
  expectedIntervalSeconds: ExpectedInterval.nullable().describe("Null is its type's default"),
  calibrations: z.array(Calibration).max(64).describe('All of them; at most one for a kind'),
});
export type SensorDetails = z.infer<typeof SensorDetails>;

export const ChangeSensor = SensorDetails.partial();
export type ChangeSensor = z.infer<typeof ChangeSensor>;

export const Sensor = z
  .object({
    id: Id,
    gatewayId: Id,
    gatewayName: z.string(),
    siteId: Id.nullable(),
    siteName: z.string().nullable(),
    key: z.string().describe('What the gateway calls it, such as `AM2301` or `0x4A2B`'),
    name: z.string(),
    source: SensorSource,
    category: SensorCategory.nullable().describe('Null when its readings do not tell and nobody has said'),
    needsCategory: z
      .boolean()
      .describe('Its alarm bit means nothing until it has one of the alarm categories'),
    kinds: z.array(z.string()).describe('The kinds of reading that it has reported'),
    switchable: z.boolean(),
    hidden: z.boolean(),
    calibrations: z.array(Calibration.loose()),
    expectedIntervalSeconds: z.int(),
    hasOwnInterval: z.boolean().describe("False while the interval is its type's default"),
    lastSeenAt: Instant.nullable().describe('Up to 40 seconds behind'),
    stale: z.boolean().describe('Silent for three expected intervals'),
    batteryPercent: z.number().nullable(),
    linkQuality: z.number().nullable().describe('0 to 255'),
    createdAt: Instant,
  })
  .meta({ id: 'Sensor' });
export type Sensor = z.infer<typeof Sensor>;

export const SensorQuery = PageQuery.extend({
  gatewayId: Id.optional().describe("Without it, retired gateways' sensors are left out"),
  siteId: Id.optional(),
  category: SensorCategory.optional(),
  state: z
    .enum(['stale', 'low_battery', 'needs_category', 'needs_attention'])
    .optional()
    .describe('`needs_attention` is any of the others, but for being stale while its gateway is not online'),
  hidden: Flag.default(false).describe('True lists only the hidden ones'),
  switchable: Flag.optional(),
  search: Search,
  sort: sortBy(['name', 'gatewayName', 'lastSeenAt'], 'name'),
});
export type SensorQuery = z.infer<typeof SensorQuery>;

const reading = { service: 'devices', method: 'GET', access: 'gateways:read' } as const;
const changingOne = { service: 'devices', access: 'gateways:write', params: IdParams } as const;

export const sensorRoutes = {
  listSensors: defineRoute({
    ...reading,
    path: '/api/v1/sensors',
    summary: 'List sensors; they appear when a gateway first reports them',
    query: SensorQuery,
    response: pageOf(Sensor),
  }),
  getSensor: defineRoute({
    ...reading,
    path: '/api/v1/sensors/{id}',
    summary: 'Read a sensor',
    params: IdParams,
    response: Sensor,
  }),
  changeSensor: defineRoute({
    ...changingOne,
    method: 'PATCH',
    path: '/api/v1/sensors/{id}',
    summary: 'Change the given fields',
    body: ChangeSensor,
    response: Sensor,
  }),
  replaceSensor: defineRoute({
    ...changingOne,
    method: 'POST',
    path: '/api/v1/sensors/{id}/replacement',
    summary: 'Continue its history and rules with another sensor of its gateway, which is merged into it',
    body: z.strictObject({ sensorId: Id.describe('The new one, as it appeared when it first reported') }),
    response: Sensor,
  }),
};
