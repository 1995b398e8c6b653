import { z } from 'zod';

export const REMOTES_PATH = '/remotes.json';

/** The run-time list of module-federated frontends, which edge serves and the shell loads from. */
export const RemoteList = z.array(z.object({ name: z.string(), manifestUrl: z.string() }));
export type RemoteList = z.infer<typeof RemoteList>;
