import { z } from 'zod';
import { defineEvent } from '../messaging/event.ts';
import { ReportFacts } from './definitions.ts';

export const ReportCreated = defineEvent({
  type: 'telemetry.report.created',
  summary: 'A report was saved.',
  data: ReportFacts,
});

export const ReportChanged = defineEvent({
  type: 'telemetry.report.changed',
  summary: 'A report was edited, or followed a sensor that was replaced or deleted.',
  data: ReportFacts,
});

export const ReportDeleted = defineEvent({
  type: 'telemetry.report.deleted',
  summary: 'A report was deleted.',
  data: z.object({}),
});

export const reportEvents = [ReportCreated, ReportChanged, ReportDeleted];
