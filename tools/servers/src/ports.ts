import { randomInt } from 'node:crypto';
import { connect, createServer, isIPv6 } from 'node:net';
import { codeOf } from './user-error.ts';

export const LOOPBACK = '127.0.0.1';
export const EVERY_ADDRESS: readonly string[] = ['0.0.0.0', '::'];

// Below the range that systems lend to outgoing connections, so that none of those can take a port
// between our choosing it and its server binding it, or while that server restarts.
const FIRST_PORT = 12_000;
const LAST_PORT = 32_000;
const ATTEMPTS = 200;

const handedOut = new Set<number>();

/** A loopback port that nothing listens on, and that this process has not been given before. */
export async function freePort(except: readonly number[] = []): Promise<number> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const port = randomInt(FIRST_PORT, LAST_PORT);
    if (handedOut.has(port) || except.includes(port)) continue;
    handedOut.add(port);
    if ((await bindFailure(LOOPBACK, port)) === undefined) return port;
  }
  throw new Error(`Found no free port between ${FIRST_PORT} and ${LAST_PORT}.`);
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
