import { once } from 'node:events';
import { createHttpServer } from './http.ts';
import { createSmtpServer } from './smtp.ts';
import { MessageStore } from './store.ts';

const HOST = '127.0.0.1';

export interface InboxOptions {
  /** Where the messages are kept. */
  readonly dir: string;
  readonly httpPort: number;
  readonly smtpPort: number;
}

export interface Inbox {
  readonly url: string;
  readonly smtpUrl: string;
  readonly stop: () => Promise<void>;
}

/** Listens on loopback only: nothing here asks who is calling. */
export async function startInbox({ dir, httpPort, smtpPort }: InboxOptions): Promise<Inbox> {
  const store = new MessageStore(dir);
  const smtp = createSmtpServer(store);
  const http = createHttpServer(store);
  // In this order, an inbox that answers over HTTP also takes mail.
  await once(smtp.listen(smtpPort, HOST), 'listening');
  await once(http.listen(httpPort, HOST), 'listening');

  return {
    url: `http://${HOST}:${httpPort}`,
    smtpUrl: `smtp://${HOST}:${smtpPort}`,
    stop: async () => {
      http.close();
      http.closeAllConnections();
      await new Promise<void>((resolve) => smtp.close(resolve));
    },
  };
}
