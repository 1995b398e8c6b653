import { simpleParser } from 'mailparser';
import { SMTPServer, type SMTPServerDataStream, type SMTPServerSession } from 'smtp-server';
import type { MessageStore } from './store.ts';

export const MAX_MAIL_BYTES = 10 * 1024 * 1024;
const MAX_RECIPIENTS = 100;

/** Accepts mail for any address, and keeps a message for each recipient. */
export function createSmtpServer(store: MessageStore): SMTPServer {
  const server = new SMTPServer({
    // With TLS on offer a client would try it, and then reject the certificate.
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    size: MAX_MAIL_BYTES,
    closeTimeout: 500,
    onRcptTo: (_address, session, reply) => {
      const full = session.envelope.rcptTo.length >= MAX_RECIPIENTS;
      reply(full ? refusal(452, `At most ${MAX_RECIPIENTS} recipients`) : undefined);
    },
    onData: (stream, session, reply) => {
      receive(store, stream, session).then(() => reply(), reply);
    },
  });
  // A client that drops its connection is reported here, and would otherwise end the process.
  server.on('error', (error) => console.warn(`SMTP: ${error.message}`));
  return server;
}

async function receive(
  store: MessageStore,
  stream: SMTPServerDataStream,
  session: SMTPServerSession,
): Promise<void> {
  const chunks: Buffer[] = [];
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if (!stream.sizeExceeded) chunks.push(chunk);
  }
  if (stream.sizeExceeded) throw refusal(552, `The message is larger than ${MAX_MAIL_BYTES} bytes`);

  const mail = await simpleParser(Buffer.concat(chunks), { skipTextToHtml: true });
  const attachments = mail.attachments.map(({ filename = '', size }) => ({ name: filename, bytes: size }));
  for (const { address } of session.envelope.rcptTo) {
    store.add({
      channel: 'email',
      from: mail.from?.text ?? '',
      to: address,
      subject: mail.subject ?? '',
      text: mail.text ?? '',
      html: mail.html || '',
      ...(attachments.length > 0 && { attachments }),
    });
  }
}

function refusal(responseCode: number, message: string): Error {
  return Object.assign(new Error(message), { responseCode });
}
