import { networkInterfaces } from 'node:os';
import { SERVICES, type ServiceName } from '@valvur/contracts';
import { bindFailure, freePort, LOOPBACK, UserError } from '@valvur/servers';

const INTERNAL_SERVICES = SERVICES.filter((service) => service !== 'edge');
const EVERY_ADDRESS = ['0.0.0.0', '::'];
const LOOPBACK_NAME = /^(localhost|127(\.\d+){3}|::1)$/;

export interface Listeners {
  readonly host: string;
  readonly port: number;
  readonly mqttPort: number;
}

export type Ports = Record<ServiceName | 'marketing' | 'nats' | 'postgres' | 'inbox' | 'smtp', number>;

/** Finds out before anything starts that the listeners which the user chose cannot work. */
export async function checkListeners(
  { host, port, mqttPort }: Listeners,
  ownsBroker: boolean,
): Promise<void> {
  await checkPort(host, port, '--port');
  if (!ownsBroker) return;
  if (port === mqttPort) throw new UserError(`--port and --mqtt-port are both ${port}; they must differ.`);
  await checkPort(host, mqttPort, '--mqtt-port');
}

async function checkPort(host: string, port: number, flag: string): Promise<void> {
  const failure = await bindFailure(host, port);
  if (failure === undefined) return;
  if (failure === 'EADDRINUSE')
    throw new UserError(`Port ${port} is already in use. Choose another with ${flag}.`);
  if (failure === 'EACCES')
    throw new UserError(`You may not listen on port ${port}. Choose another with ${flag}.`);
  throw new UserError(`Cannot listen on ${host} (${failure}). --host must be an address of this machine.`);
}

/** Picked anew at every start, and kept while the stack runs, so a restarted process is where it was. */
export async function pickPorts({ port, mqttPort }: Listeners): Promise<Ports> {
  const ports: Partial<Ports> = { edge: port };
  for (const name of [...INTERNAL_SERVICES, 'marketing', 'nats', 'postgres', 'inbox', 'smtp'] as const) {
    ports[name] = await freePort([port, mqttPort]);
  }
  return ports as Ports;
}

/** The address to give to browsers and gateways. "Every address" is none that they could use. */
export function publicHostOf(host: string, interfaces = networkInterfaces()): string {
  if (!EVERY_ADDRESS.includes(host)) return host;
  const addresses = Object.values(interfaces).flatMap((each) => each ?? []);
  const lan = addresses.find(
    ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
  );
  return lan?.address ?? LOOPBACK;
}

/** Gateways connect to the product's own host, unless the broker is on another machine. */
export function mqttHostOf({ url, natsUrl }: { url: string; natsUrl: string }): string {
  const natsHost = hostOf(natsUrl);
  return LOOPBACK_NAME.test(natsHost) ? hostOf(url) : natsHost;
}

function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, '');
}
