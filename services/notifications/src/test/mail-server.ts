import type { AddressInfo } from 'node:net';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/** A refusal's code; nothing, to accept; or `hang-up`, to close the connection with no reply. */
type Reply = number | undefined | 'hang-up';

/** A real SMTP server. `offered` holds every message that it was given, whatever it replied. */
export async function startMailServer(reply: (to: string) => Reply | Promise<Reply> = () => undefined) {
  const offered: (ParsedMail & { address: string })[] = [];
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData: (stream, session, answer) =>
      void simpleParser(stream).then(async (mail) => {
        const { address } = session.envelope.rcptTo[0]!;
        offered.push({ ...mail, address });
        const responseCode = await reply(address);
        if (responseCode === 'hang-up') return server.connections.forEach((connection) => connection.close());
        return answer(responseCode ? Object.assign(new Error('Not taken'), { responseCode }) : null);
      }),
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  const subjectsTo = (to: string) =>
    offered.filter(({ address }) => address === to).map(({ subject }) => subject!);
  return {
    offered,
    subjectsTo,
    SMTP_URL: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
  };
}
