import { randomInt } from 'node:crypto';
import { connect, createServer, isIPv6 } from 'node:net';
import { codeOf, UserError } from './user-error.ts';

export const LOOPBACK = '127.0.0.1';
export const EVERY_ADDRESS: readonly string[] = ['0.0.0.0', '::'];

// Below the range that systems lend to outgoing connections, so that none of those can take a port
// between our choosing it and its server binding it, or while that server restarts.
const USUAL_RANGE = '12000-32000';
const ATTEMPTS = 200;

const handedOut = new Set<number>();

/** A loopback port that nothing listens on, and that this process has not been given before. */
export async function freePort(except: readonly number[] = []): Promise<number> {
  const [first, last] = portRange();
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const port = randomInt(first, last);
    if (handedOut.has(port) || except.includes(port)) continue;
    handedOut.add(port);
    if ((await bindFailure(LOOPBACK, port)) === undefined) return port;
  }
  throw new Error(`Found no free port between ${first} and ${last}.`);
}

/** Stacks that start at the same moment could pick the same port, unless each has a range of its own. */
function portRange(): [first: number, last: number] {
  const range = process.env.VALVUR_PORTS || USUAL_RANGE;
  const [first = 0, last = 0] = range.split('-').map(Number);
  if (Number.isInteger(first + last) && first > 0 && first < last && last < 65_536) return [first, last];
  throw new UserError(`VALVUR_PORTS must be a range such as ${USUAL_RANGE}.`);
}

/** Why a server could not listen there (such as `EADDRINUSE`), or undefined if it could. */
export function bindFailure(host: string, port: number): Promise<string | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.once('error', (error) => resolve(codeOf(error) ?? error.message));
    server.listen({ host, port }, () => server.close(() => resolve(undefined)));
  });
}

export function isListening(host: string, port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ host, port, timeout: 2000 });
    const finish = (listening: boolean): void => {
      socket.destroy();
      resolve(listening);
    };
    socket.once('connect', () => finish(true));
    socket.once('error', () => finish(false));
    socket.once('timeout', () => finish(false));
  });
}

/** `host:port`, with the brackets that an IPv6 address needs. */
export function hostAndPort(host: string, port: number): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}
