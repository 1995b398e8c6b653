import type { RemoteList, REMOTES_PATH } from '@valvur/contracts';

// Public pages load this module, and the contract's schema would bring zod: a tenth of their budget. So it
// takes only the contract's types, and checks the one value that it uses.
const LIST_PATH: typeof REMOTES_PATH = '/remotes.json';

/** Where a remote is served from now, according to the run-time list. */
export async function findManifest(name: string): Promise<string> {
  const response = await fetch(LIST_PATH);
  if (!response.ok) throw new Error(`${LIST_PATH} answered ${response.status}.`);
  const body: unknown = await response.json();
  const list = Array.isArray(body) ? (body as (Partial<RemoteList[number]> | null)[]) : [];
  const manifestUrl = list.find((remote) => remote?.name === name)?.manifestUrl;
  if (typeof manifestUrl !== 'string') throw new Error(`${LIST_PATH} names no manifest for "${name}".`);
  return new URL(manifestUrl, location.origin).href;
}
