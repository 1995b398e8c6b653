import { alerts } from '@valvur/alerts';
import { billing } from '@valvur/billing';
import { content } from '@valvur/content';
import type { ServiceName } from '@valvur/contracts';
import { devices } from '@valvur/devices';
import { edge } from '@valvur/edge';
import { identity } from '@valvur/identity';
import { notifications } from '@valvur/notifications';
import { telemetry } from '@valvur/telemetry';
import type { z } from 'zod';

export const STATEFUL = [identity, devices, telemetry, alerts, notifications, billing, content];

export const DEFINITIONS = [...STATEFUL, edge];

const FRONTENDS = ['shell', 'marketing', 'dashboard', 'screens', 'admin'] as const;

export type Deployable = ServiceName | (typeof FRONTENDS)[number];

export const DEPLOYABLES: Deployable[] = [...DEFINITIONS.map(({ name }) => name), ...FRONTENDS];

/** By name. A frontend has none. */
export function settingsOf(deployable: Deployable): Record<string, z.ZodType> {
  const config = DEFINITIONS.find(({ name }) => name === deployable)?.config as z.ZodObject | undefined;
  return config?.shape ?? {};
}
