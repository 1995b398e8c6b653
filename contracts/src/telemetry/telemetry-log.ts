import { z } from 'zod';
import { DEFAULT_LANGUAGE, Id, Instant, Language, TimeZone } from '../common/values.ts';
import { SensorCategory } from '../devices/sensors.ts';
import { inOrder, Period } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { RejectionReason } from './gateway-messages.ts';
import { KindName } from './readings.ts';

const Action = z
  .enum(['report', 'test'])
  .describe('Whether a device reported it or a person sent it as a test');
const Status = z.enum(['accepted', 'rejected']).describe('Rejected values come from the message log');

export const TelemetryFilter = z.object({
  ...Period.shape,
  siteId: Id.optional(),
  gatewayId: Id.optional(),
  sensorId: Id.optional().describe('The device behind the gateway'),
  kind: KindName.optional().describe('What it senses'),
  category: SensorCategory.optional().describe("The device's type"),
  action: Action.optional(),
  status: Status.optional(),
});
export type TelemetryFilter = z.infer<typeof TelemetryFilter>;

export const TelemetryEntry = z
  .object({
    id: z.string(),
    at: Instant,
    gatewayId: Id,
    gatewayName: z.string(),
    sensorId: Id.nullable().describe('Null if what was rejected names no known sensor'),
    sensorName: z.string().nullable(),
    category: SensorCategory.nullable(),
    kind: z.string().nullable(),
    value: z.number().nullable().describe('Null if it was rejected'),
    action: Action,
    status: Status,
    reason: RejectionReason.nullable(),
  })
  .meta({ id: 'TelemetryEntry' });
export type TelemetryEntry = z.infer<typeof TelemetryEntry>;

export const TelemetryQuery = PageQuery.extend(TelemetryFilter.shape).check(inOrder);
export type TelemetryQuery = z.infer<typeof TelemetryQuery>;

export const TelemetryExportQuery = TelemetryFilter.extend({
  language: Language.default(DEFAULT_LANGUAGE).describe("Of the headings, and of CSV's separators and dates"),
  timeZone: TimeZone.default('UTC'),
}).check(inOrder);
export type TelemetryExportQuery = z.infer<typeof TelemetryExportQuery>;

export const XLSX_MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const reading = { service: 'telemetry', method: 'GET', access: 'readings:read' } as const;

export const telemetryLogRoutes = {
  listTelemetry: defineRoute({
    ...reading,
    path: '/api/v1/telemetry',
    summary: 'List readings, test readings and rejected values across gateways, newest first',
    query: TelemetryQuery,
    response: pageOf(TelemetryEntry),
  }),
  exportTelemetryCsv: defineRoute({
    ...reading,
    path: '/api/v1/telemetry/export.csv',
    summary: 'Download the same as CSV, series by series and oldest first',
    query: TelemetryExportQuery,
    download: 'text/csv',
  }),
  exportTelemetryXlsx: defineRoute({
    ...reading,
    path: '/api/v1/telemetry/export.xlsx',
    summary: 'Download the same as a workbook',
    query: TelemetryExportQuery,
    download: XLSX_MEDIA_TYPE,
  }),
};
