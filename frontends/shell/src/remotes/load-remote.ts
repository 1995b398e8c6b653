import { loadRemote as loadFederated, registerRemotes } from '@module-federation/enhanced/runtime';
import type { RemoteModule } from '@valvur/sdk';
import type { RemoteName } from '../routing/page-table.ts';
import { findManifest } from './remote-list.ts';
import { RemoteUnavailable, withinTimeLimit } from './time-limit.ts';

const remotes = new Map<RemoteName, Promise<RemoteModule>>();

/** Fetches a remote once, from wherever the run-time list says. After a failure it starts afresh. */
export function loadRemote(name: RemoteName): Promise<RemoteModule> {
  const remote =
    remotes.get(name) ??
    withinTimeLimit(name, fetchRemote(name)).catch((cause: unknown) => {
      remotes.delete(name);
      throw new RemoteUnavailable(`The remote "${name}" could not be loaded: ${String(cause)}`, { cause });
    });
  remotes.set(name, remote);
  return remote;
}

async function fetchRemote(name: RemoteName): Promise<RemoteModule> {
  // Federation remembers a failed or hanging attempt unless it is forced to forget.
  registerRemotes([{ name, entry: await findManifest(name) }], { force: true });
  const exposed = await loadFederated<{ remote?: RemoteModule }>(`${name}/remote`);
  if (!exposed?.remote) throw new Error('It does not export `remote`.');
  return exposed.remote;
}
