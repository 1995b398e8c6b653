import { loadRemote as loadFederated, registerRemotes } from '@module-federation/enhanced/runtime';
import { RemoteList, REMOTES_PATH } from '@valvur/contracts';
import type { RemoteModule } from '@valvur/sdk';

let registration: Promise<void> | undefined;

/** Fetches a remote from wherever the run-time list says that it is. */
export async function loadRemote(name: string): Promise<RemoteModule> {
  registration ??= registerListedRemotes().catch((error: unknown) => {
    registration = undefined;
    throw error;
  });
  await registration;
  const exposed = await loadFederated<{ remote?: RemoteModule }>(`${name}/remote`);
  if (!exposed?.remote) throw new Error(`The remote "${name}" does not export \`remote\`.`);
  return exposed.remote;
}

async function registerListedRemotes(): Promise<void> {
  const response = await fetch(REMOTES_PATH);
  if (!response.ok) throw new Error(`${REMOTES_PATH} answered ${response.status}.`);
  const remotes = RemoteList.parse(await response.json());
  registerRemotes(
    remotes.map(({ name, manifestUrl }) => ({ name, entry: new URL(manifestUrl, location.origin).href })),
  );
}
