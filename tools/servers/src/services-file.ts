import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServiceName } from '@valvur/contracts';
import { z } from 'zod';

const ServiceCommand = z.object({ args: z.array(z.string()), env: z.record(z.string(), z.string()) });
export type ServiceCommand = z.infer<typeof ServiceCommand>;

/** How `valvur start` runs each service with Node, for whoever would run one more replica beside it. */
export function servicesFileOf(dataDir: string): string {
  return join(dataDir, 'services.json');
}

export function readServiceCommand(dataDir: string, service: ServiceName): ServiceCommand {
  const services = z
    .record(z.string(), z.unknown())
    .parse(JSON.parse(readFileSync(servicesFileOf(dataDir), 'utf8')));
  return ServiceCommand.parse(services[service]);
}
