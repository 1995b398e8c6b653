import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '@valvur/servers';
import { z } from 'zod';

const TIMEOUT_MS = 30_000;
const POLL_MS = 200;

const Messages = z.array(z.object({ to: z.string(), text: z.string() }));

/** Waits for the local inbox to catch a link that holds `mark`. */
export async function linkMailedTo(
  inboxUrl: string,
  address: string,
  mark: string,
  signal: AbortSignal,
): Promise<URL> {
  const deadline = performance.now() + TIMEOUT_MS;
  while (performance.now() < deadline) {
    const messages = Messages.parse(await (await fetch(`${inboxUrl}/messages`, { signal })).json());
    const links = messages
      .filter(({ to }) => to === address)
      .flatMap(({ text }) => text.match(/http\S+/g) ?? []);
    const link = links.find((candidate) => candidate.includes(mark));
    if (link) return new URL(link);
    await sleep(POLL_MS, undefined, { signal });
  }
  throw new UserError(`No e-mail reached ${address}. See the log of notifications.`);
}
