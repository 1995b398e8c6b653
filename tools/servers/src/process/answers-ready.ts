import { urlToHttpOptions } from 'node:url';
import { isListening } from '../ports.ts';

const TIMEOUT_MS = 2000;

/** Whether one of our services at that address says that it is ready. */
export async function answersReady(url: string): Promise<boolean> {
  // A refused fetch costs several times a refused connection, and takes that time from the program that is starting.
  const { hostname, port } = urlToHttpOptions(new URL(url));
  if (hostname && port && !(await isListening(hostname, Number(port)))) return false;
  try {
    const response = await fetch(`${url}/readyz`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  }
}
