import { acquireFromCondaForge } from '@valvur/servers';

/** Before any test, since two that fetched the same program at once would install over each other. */
export default async function getPrograms() {
  await acquireFromCondaForge('helm', 'kubernetes-helm');
  await acquireFromCondaForge('kube-apiserver', 'kubernetes-server');
  for (const program of ['etcd', 'docker-compose', 'actionlint']) await acquireFromCondaForge(program);
}
