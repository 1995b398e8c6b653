import { z } from 'zod';
import { DEFAULT_LANGUAGE, Id, Language } from '../common/values.ts';
import { Flag } from '../http/list-query.ts';
import { defineRoute } from '../http/route.ts';
import { GatewayDetails } from './gateways.ts';

export const MAX_IMPORT_BYTES = 10 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 5_000;

export const ImportQuery = z.object({
  dryRun: Flag.default(false).describe('Check the file and create nothing'),
  language: Language.default(DEFAULT_LANGUAGE).describe('Of the messages and the credentials file'),
});
export type ImportQuery = z.infer<typeof ImportQuery>;

export const ImportRow = z.object({
  row: z.int().describe('As the spreadsheet numbers it'),
  ...GatewayDetails.shape,
  siteName: z.string().nullable(),
  gatewayId: Id.nullable().describe('Null unless it was created'),
});
export type ImportRow = z.infer<typeof ImportRow>;

export const ImportError = z.object({
  row: z.int(),
  column: z.string().nullable().describe('As the file heads it'),
  message: z.string(),
  missingSite: z.string().optional().describe('Adding a site of this name would clear the error'),
});
export type ImportError = z.infer<typeof ImportError>;

export const ImportResult = z.object({
  created: z.int().describe('All rows or none: 0 in a dry run, and if any row has an error'),
  rows: z.array(ImportRow).describe('The rows that have no error'),
  errors: z.array(ImportError),
  ignoredColumns: z.array(z.string()),
  credentials: z
    .object({ fileName: z.string(), mediaType: z.string(), base64: z.string() })
    .nullable()
    .describe("A spreadsheet of the new gateways' secrets and set-up lines, given once"),
});
export type ImportResult = z.infer<typeof ImportResult>;

export const importRoutes = {
  importGateways: defineRoute({
    service: 'devices',
    method: 'POST',
    path: '/api/v1/gateway-imports',
    summary: 'Register a gateway for each row of a CSV or XLSX file',
    access: 'gateways:write',
    query: ImportQuery,
    upload: { maxBytes: MAX_IMPORT_BYTES },
    status: 201,
    response: ImportResult,
  }),
  getImportTemplate: defineRoute({
    service: 'devices',
    method: 'GET',
    path: '/api/v1/gateway-imports/template',
    summary: 'Download a CSV file with the columns and a sample row',
    access: 'gateways:write',
    query: ImportQuery.pick({ language: true }),
    download: 'text/csv',
  }),
};
