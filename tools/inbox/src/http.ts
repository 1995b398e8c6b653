import { createServer, type IncomingMessage, type Server } from 'node:http';
import { z } from 'zod';
import { listPage, messagePage } from './pages.ts';
import type { MessageStore } from './store.ts';

const MAX_SMS_BODY_BYTES = 64 * 1024;

const PAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-src 'self'; frame-ancestors 'none'";
/** Holds even when the mail is opened outside its frame, and keeps it from loading anything remote. */
const MAIL_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox allow-popups allow-popups-to-escape-sandbox";

/** A web page that points its own name at loopback must not get to read the mail. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const Sms = z.object({ to: z.string().min(1).max(64), text: z.string().min(1) });

interface Reply {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: string;
}

export function createHttpServer(store: MessageStore): Server {
  return createServer((request, response) => {
    void answer(store, request)
      .catch((error: unknown) => failure(500, String(error)))
      .then(({ status, headers, body }) => {
        response.writeHead(status, {
          ...headers,
          'cache-control': 'no-store',
          'x-content-type-options': 'nosniff',
        });
        response.end(body);
      });
  });
}

async function answer(store: MessageStore, request: IncomingMessage): Promise<Reply> {
  if (!OWN_HOST.test(request.headers.host ?? ''))
    return failure(403, 'Open the inbox at 127.0.0.1 or localhost.');

  const route = `${request.method} ${request.url?.split('?')[0]}`;
  if (route === 'GET /') return html(listPage(store.all), PAGE_POLICY);
  if (route === 'GET /messages') return json(200, store.all);
  if (route === 'POST /sms') return catchSms(store, request);

  const [, id, asHtml] = /^GET \/view\/(\d+)(\/html)?$/.exec(route) ?? [];
  const message = store.find(Number(id));
  if (message === undefined) return failure(404, 'Nothing is at this address.');
  if (asHtml) return html(`<!doctype html><base target="_blank">${message.html}`, MAIL_POLICY);
  return html(messagePage(message), PAGE_POLICY);
}

async function catchSms(store: MessageStore, request: IncomingMessage): Promise<Reply> {
  if (!request.headers['content-type']?.startsWith('application/json')) {
    return failure(415, 'Send the body as application/json.');
  }
  const body = await readBody(request);
  if (body === undefined) return failure(413, `The body is larger than ${MAX_SMS_BODY_BYTES} bytes.`);

  let content: unknown;
  try {
    content = JSON.parse(body);
  } catch {
    return failure(400, 'The body is not JSON.');
  }
  const sms = Sms.safeParse(content);
  if (!sms.success) return failure(400, z.prettifyError(sms.error));
  return json(201, store.add({ channel: 'sms', from: '', subject: '', html: '', ...sms.data }));
}

/** Undefined as soon as the body passes the limit. */
function readBody(request: IncomingMessage): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_SMS_BODY_BYTES) resolve(undefined);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
    request.on('error', reject);
  });
}

function html(body: string, policy: string): Reply {
  const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': policy };
  return { status: 200, headers, body };
}

function json(status: number, value: unknown): Reply {
  return { status, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
}

function failure(status: number, error: string): Reply {
  return json(status, { error });
}
