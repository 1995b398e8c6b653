import { networkInterfaces } from 'node:os';
import { SERVICES, type ServiceName } from '@valvur/contracts';
import { bindFailure, EVERY_ADDRESS, freePort, hostAndPort, LOOPBACK, UserError } from '@valvur/servers';

const INTERNAL_SERVICES = SERVICES.filter((service) => service !== 'edge');
const LOOPBACK_NAME = /^(localhost|127(\.\d+){3}|::1)$/;

export interface Listeners {
  readonly host: string;
  readonly port: number;
  readonly mqttPort: number;
  /** Without it, NATS's own port is on loopback. */
  readonly natsPort?: number;
}

const OTHERS = ['marketing', 'nats', 'postgres', 'inbox', 'smtp'] as const;
const METRICS = SERVICES.map((service) => `${service} metrics` as const);

export type Ports = Record<ServiceName | (typeof OTHERS | typeof METRICS)[number], number>;

/** Finds out before anything starts that the listeners which the user chose cannot work. */
export async function checkListeners(
  { host, port, mqttPort, natsPort }: Listeners,
  ownsBroker: boolean,
): Promise<void> {
  await checkPort(host, port, '--port');
  if (!ownsBroker) return;
  if (port === mqttPort) throw new UserError(`--port and --mqtt-port are both ${port}; they must differ.`);
  await checkPort(host, mqttPort, '--mqtt-port');
  if (natsPort === undefined) return;
  if (natsPort === port || natsPort === mqttPort) {
    throw new UserError(`--nats-port is ${natsPort}; it must differ from --port and --mqtt-port.`);
  }
  await checkPort(host, natsPort, '--nats-port');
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
export async function pickPorts({ port, mqttPort, natsPort }: Listeners): Promise<Ports> {
  const ports: Partial<Ports> = { edge: port, nats: natsPort };
  for (const name of [...INTERNAL_SERVICES, ...OTHERS, ...METRICS]) {
    ports[name] ??= await freePort([port, mqttPort, ...Object.values(ports)]);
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

/** Where native gateways connect. Unless its port was opened, NATS is only where the services reach it. */
export function natsPublicUrlOf(
  { url, natsPort }: { url: string; natsPort?: number },
  natsUrl: string,
): string {
  return natsPort === undefined ? natsUrl : `nats://${hostAndPort(hostOf(url), natsPort)}`;
}

function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, '');
}
