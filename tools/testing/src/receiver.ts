// oxlint-disable-next-line typescript/triple-slash-reference -- the package has no types, and ours must reach every importer
/// <reference path="./http-ece.d.ts" />
import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { freePort } from '@valvur/servers';
import { decrypt } from 'http_ece';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** `hang-up` closes the connection with no answer. A body goes as JSON, unless it is a `Buffer`. */
export type Answer = { status: number; headers?: Record<string, string>; body?: unknown } | 'hang-up';

export interface Receiver extends AsyncDisposable {
  readonly url: string;
  readonly received: Received[];
  /** Refuses connections, as a provider that is down does, until `comeBack`. */
  readonly goDown: () => Promise<void>;
  readonly comeBack: () => Promise<void>;
}

/** An HTTP server on loopback that stands for an outside provider, and keeps what it is sent. */
export async function startReceiver(
  answer: (request: Received) => Answer | Promise<Answer> = () => ({ status: 201 }),
): Promise<Receiver> {
  const received: Received[] = [];
  const server = createServer((request, response) => {
    const respond = async (): Promise<void> => {
      const heard = { path: request.url ?? '', headers: request.headers, body: await buffer(request) };
      received.push(heard);
      const reply = await answer(heard);
      if (reply === 'hang-up') response.destroy();
      else
        response
          .writeHead(reply.status, reply.headers)
          .end(Buffer.isBuffer(reply.body) ? reply.body : JSON.stringify(reply.body));
    };
    respond().catch(() => response.destroy());
  });
  const port = await freePort();
  const comeBack = async (): Promise<void> => {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  };
  const goDown = async (): Promise<void> => {
    if (!server.listening) return;
    server.close().closeAllConnections();
    await once(server, 'close');
  };
  await comeBack();
  return { url: `http://127.0.0.1:${port}`, received, goDown, comeBack, [Symbol.asyncDispose]: goDown };
}

export interface PushBrowser {
  readonly subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  readonly read: (push: Received) => unknown;
}

/** A browser's half of Web Push: its keys, and the decryption of what reaches its endpoint. */
export function pushBrowserAt(endpoint: string): PushBrowser {
  const privateKey = createECDH('prime256v1');
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  return {
    subscription: { endpoint, keys },
    read: ({ body }) =>
      JSON.parse(
        decrypt(body, { version: 'aes128gcm', privateKey, authSecret: keys.auth }).toString(),
      ) as unknown,
  };
}
