import { alertsCommands } from '../alerts/commands.ts';
import { alertsEvents } from '../alerts/events.ts';
import { billingEvents } from '../billing/events.ts';
import { contentEvents } from '../content/events.ts';
import { screenEvents } from '../content/screen-events.ts';
import { devicesCommands } from '../devices/commands.ts';
import { devicesEvents } from '../devices/events.ts';
import { identityEvents } from '../identity/events.ts';
import { notificationsCommands } from '../notifications/commands.ts';
import { notificationsEvents } from '../notifications/events.ts';
import { reportEvents } from '../reports/events.ts';
import { telemetryEvents } from '../telemetry/retention.ts';
import type { CommandContract } from './command.ts';
import type { EventContract } from './event.ts';

export const EVENTS: readonly EventContract[] = [
  ...identityEvents,
  ...devicesEvents,
  ...telemetryEvents,
  ...alertsEvents,
  ...notificationsEvents,
  ...contentEvents,
  ...screenEvents,
  ...reportEvents,
  ...billingEvents,
];

export const COMMANDS: readonly CommandContract[] = [
  ...devicesCommands,
  ...alertsCommands,
  ...notificationsCommands,
];
