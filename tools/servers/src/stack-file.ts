import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { codeOf } from './user-error.ts';

const SignIn = z.object({ email: z.string(), password: z.string() });
export type SignIn = z.infer<typeof SignIn>;

const Accounts = z.object({ customer: SignIn, staff: SignIn });
export type Accounts = z.infer<typeof Accounts>;

/** What `valvur start` tells other programs about a running stack. */
export const StackInfo = z.object({
  url: z.string(),
  mqttPort: z.int(),
  /** In PEM, if the MQTT listener is TLS. */
  mqttCertificate: z.string().optional(),
  natsUrl: z.string(),
  databaseUrl: z.string(),
  inboxUrl: z.string(),
  /** By service. */
  metricsUrls: z.record(z.string(), z.string()),
  pids: z.record(z.string(), z.int()),
  accounts: Accounts,
});
export type StackInfo = z.infer<typeof StackInfo>;

export function stackFileOf(dataDir: string): string {
  return join(dataDir, 'stack.json');
}

/** Undefined unless a stack is ready there. */
export function readStackFile(dataDir: string): StackInfo | undefined {
  try {
    return StackInfo.parse(JSON.parse(readFileSync(stackFileOf(dataDir), 'utf8')));
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}
