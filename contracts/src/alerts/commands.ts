import { z } from 'zod';
import { Id } from '../common/values.ts';
import { defineCommand } from '../messaging/command.ts';

export const ScheduleEscalation = defineCommand({
  type: 'alerts.schedule-escalation',
  summary: "Say when the steps of an alarm's scenarios are due, counted from when it was raised.",
  data: z.object({ alarmId: Id, afterMinutes: z.array(z.number()) }),
});

export const NameUser = defineCommand({
  type: 'alerts.name-user',
  summary: "Say what to call a user on an alarm's timeline.",
  data: z.object({ userId: Id, name: z.string(), atMicros: z.int().describe('The newest counts') }),
});

export const alertsCommands = [ScheduleEscalation, NameUser];
