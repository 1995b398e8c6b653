import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';

/** Gives a page subscriptions at a push service on loopback. Returns the headers of what that service receives. */
export async function standInForPushService(page: Page): Promise<IncomingHttpHeaders[]> {
  const received: IncomingHttpHeaders[] = [];
  const server = createServer((request, response) => {
    received.push(request.headers);
    request.resume().on('end', () => response.writeHead(201).end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());

  const details = {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}/push`,
    keys: {
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: randomBytes(16).toString('base64url'),
    },
  };
  await page.context().addInitScript(`{
    const details = ${JSON.stringify(details)};
    PushManager.prototype.getSubscription = async () => {
      const key = JSON.parse(localStorage.getItem('subscribed-with'));
      return key && {
        endpoint: details.endpoint,
        options: { applicationServerKey: new Uint8Array(key).buffer },
        toJSON: () => details,
        unsubscribe: async () => localStorage.removeItem('subscribed-with'),
      };
    };
    PushManager.prototype.subscribe = function ({ applicationServerKey }) {
      localStorage.setItem('subscribed-with', JSON.stringify([...applicationServerKey]));
      return this.getSubscription();
    };
  }`);
  return received;
}
