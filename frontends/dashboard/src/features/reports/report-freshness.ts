import type { Freshness } from '@valvur/sdk';

/** A report bears the names of its sensors and gateways. The time of its next e-mail moves without an event. */
export const REPORT_FRESHNESS: Freshness = {
  changedBy: ['telemetry.report.', 'devices.sensor.changed', 'devices.gateway.changed'],
  pollMs: 60_000,
};
