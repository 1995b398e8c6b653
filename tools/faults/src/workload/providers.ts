import { once } from 'node:events';
import { freePort, LOOPBACK } from '@valvur/servers';
import { startReceiver } from '@valvur/testing';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { z } from 'zod';

const WebhookBody = z.object({ type: z.string(), data: z.object({ alarmId: z.string() }) });

export interface Call {
  /** `webhook-id`, which stays the same on every attempt. */
  id: string;
  type: string;
  alarmId: string;
  atMs: number;
}

interface Mail {
  /** Of its delivery, from its Message-ID. */
  id: string;
  to: string;
  subject: string;
  text: string;
}

/** While it hangs, a stand-in takes connections and says nothing. */
interface StandIn extends AsyncDisposable {
  url: string;
  hangs: boolean;
}

export type WebhookReceiver = StandIn & { calls: Call[] };
export type MailServer = StandIn & { mails: Mail[] };

const NEVER = new Promise<never>(() => undefined);

export async function startWebhookReceiver(): Promise<WebhookReceiver> {
  const calls: Call[] = [];
  const receiver = await startReceiver(({ headers, body }) => {
    if (standIn.hangs) return NEVER;
    const { type, data } = WebhookBody.parse(JSON.parse(body.toString()));
    calls.push({ id: String(headers['webhook-id']), type, alarmId: data.alarmId, atMs: Date.now() });
    return { status: 204 };
  });
  const standIn = { url: receiver.url, hangs: false, calls, [Symbol.asyncDispose]: receiver.goDown };
  return standIn;
}

export async function startMailServer(): Promise<MailServer> {
  const mails: Mail[] = [];
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect: (_session, greet) => {
      if (!standIn.hangs) greet();
    },
    onData: (stream, { envelope }, reply) => {
      const to = envelope.rcptTo[0]?.address ?? '';
      simpleParser(stream, { skipTextToHtml: true }).then(({ messageId = '', subject = '', text = '' }) => {
        mails.push({ id: messageId.slice(1, messageId.indexOf('@')), to, subject, text });
        reply();
      }, reply);
    },
  });
  // A sender that is killed drops its connection.
  server.on('error', () => undefined);
  const port = await freePort();
  await once(server.listen(port, LOOPBACK), 'listening');
  const standIn = {
    url: `smtp://${LOOPBACK}:${port}`,
    hangs: false,
    mails,
    [Symbol.asyncDispose]: () => new Promise<void>((resolve) => server.close(resolve)),
  };
  return standIn;
}
