import type { Page, WebSocketRoute } from 'playwright-core';
import { expect } from 'vitest';

/** Stands between a page and the real websocket. A `silent` line passes nothing and closes nothing. */
export async function tapLine(page: Page) {
  const line = { state: 'up' as 'up' | 'cut' | 'silent', socket: undefined as WebSocketRoute | undefined };
  await page.routeWebSocket('**/realtime/v1', (socket) => {
    if (line.state === 'cut') return socket.close();
    line.socket = socket;
    return socket.connectToServer().onMessage((message) => {
      if (line.state === 'up') socket.send(message);
    });
  });
  return line;
}

/** Moves the page's clock on a second at a time, so that the real server can answer in between. */
export function asTimePasses(page: Page, read: () => Promise<unknown>) {
  return expect.poll(() => page.clock.runFor(1000).then(read), { interval: 20 });
}
