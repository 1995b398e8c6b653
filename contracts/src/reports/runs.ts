import { z } from 'zod';
import { Id, IdParams, Instant, Language } from '../common/values.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { Report, ReportDetails, ReportFormat, ReportPeriod, ReportType } from './definitions.ts';
import { ReportDocument } from './document.ts';

export const ReportRun = z
  .object({
    id: Id,
    reportId: Id,
    state: z.enum(['queued', 'running', 'done', 'failed']),
    progress: z.number().describe('From 0 to 1'),
    failure: z.enum(['too_large', 'unavailable', 'internal_error']).nullable(),
    scheduled: z.boolean(),
    language: Language,
    timeZone: z.string(),
    from: Instant,
    to: Instant.describe('Exclusive'),
    requestedAt: Instant,
  })
  .meta({ id: 'ReportRun' });
export type ReportRun = z.infer<typeof ReportRun>;

export const ReportQuery = PageQuery.extend({
  type: ReportType.optional(),
  search: Search,
  sort: sortBy(['name', 'createdAt'], 'name'),
});
export type ReportQuery = z.infer<typeof ReportQuery>;

export const RunReport = z.strictObject({
  language: Language.optional().describe("Else the report's, like the period"),
  period: ReportPeriod.optional(),
});
export type RunReport = z.infer<typeof RunReport>;

const reading = { service: 'telemetry', method: 'GET', access: 'reports:read' } as const;
const writing = { service: 'telemetry', access: 'reports:write' } as const;

export const reportRoutes = {
  listReports: defineRoute({
    ...reading,
    path: '/api/v1/reports',
    summary:
      'List saved reports. A member who is limited to sites sees those that are only about their sites',
    query: ReportQuery,
    response: pageOf(Report),
  }),
  getReport: defineRoute({
    ...reading,
    path: '/api/v1/reports/{id}',
    summary: 'Read a saved report',
    params: IdParams,
    response: Report,
  }),
  createReport: defineRoute({
    ...writing,
    method: 'POST',
    path: '/api/v1/reports',
    summary: 'Save a report',
    body: ReportDetails,
    status: 201,
    response: Report,
  }),
  updateReport: defineRoute({
    ...writing,
    method: 'PUT',
    path: '/api/v1/reports/{id}',
    summary: 'Change a saved report',
    params: IdParams,
    body: ReportDetails,
    response: Report,
  }),
  deleteReport: defineRoute({
    ...writing,
    method: 'DELETE',
    path: '/api/v1/reports/{id}',
    summary: 'Delete a saved report with its runs',
    params: IdParams,
    status: 204,
  }),
  runReport: defineRoute({
    ...reading,
    method: 'POST',
    path: '/api/v1/reports/{id}/runs',
    summary:
      'Have a report worked out in the background. The same run that is still under way is given again',
    params: IdParams,
    body: RunReport,
    status: 202,
    response: ReportRun,
  }),
  listReportRuns: defineRoute({
    ...reading,
    path: '/api/v1/reports/{id}/runs',
    summary: "List a report's runs that are still kept, newest first",
    params: IdParams,
    query: PageQuery,
    response: pageOf(ReportRun),
  }),
  getReportRun: defineRoute({
    ...reading,
    path: '/api/v1/report-runs/{id}',
    summary: 'Read how far a run has come',
    params: IdParams,
    response: ReportRun,
  }),
  getReportDocument: defineRoute({
    ...reading,
    path: '/api/v1/report-runs/{id}/document',
    summary: 'Read what a finished run worked out',
    params: IdParams,
    response: ReportDocument,
  }),
  downloadReport: defineRoute({
    ...reading,
    path: '/api/v1/report-runs/{id}/file',
    summary: 'Download a finished run',
    params: IdParams,
    query: z.object({ format: ReportFormat.default('pdf') }),
    download: 'application/octet-stream',
  }),
};
