import { generateKeyPairSync } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { acquireFromCondaForge, generateSecret, isListening, LOOPBACK } from '@valvur/servers';
import {
  freePort,
  makeCertificate,
  makeTempDir,
  removeDir,
  startProcess,
  stopProcess,
} from '@valvur/testing';

/** A real Kubernetes API on loopback. It validates and stores objects; with no node, no pod runs. */
export async function startApiServer(kubeconfig: string) {
  await using cleanups = new AsyncDisposableStack();
  const dir = cleanups.adopt(await makeTempDir('kube'), removeDir);
  const [etcdPort, peerPort, port] = [await freePort(), await freePort(), await freePort()];
  const [etcdUrl, peerUrl] = [etcdPort, peerPort].map((it) => `http://${LOOPBACK}:${it}`);

  const etcd = await startProcess({
    command: await acquireFromCondaForge('etcd'),
    args: [
      `--data-dir=${join(dir, 'etcd')}`,
      `--listen-client-urls=${etcdUrl}`,
      `--advertise-client-urls=${etcdUrl}`,
      `--listen-peer-urls=${peerUrl}`,
    ],
    isReady: () => isListening(LOOPBACK, etcdPort),
  });
  cleanups.adopt(etcd, stopProcess);

  const token = generateSecret();
  const { tlsCert, tlsKey } = await makeCertificate(dir);
  const [tokens, signingKey] = [join(dir, 'tokens.csv'), join(dir, 'signing.pem')];
  await writeFile(tokens, `${token},admin,admin,system:masters\n`);
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  await writeFile(signingKey, privateKey.export({ type: 'pkcs1', format: 'pem' }));
  const ca = await readFile(tlsCert);

  function call(method: string, path: string, body?: object) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    return new Promise<{ status?: number; body: string }>((resolve, reject) => {
      request({ host: LOOPBACK, servername: 'localhost', port, method, path, ca, headers }, (answer) =>
        resolve(text(answer).then((content) => ({ status: answer.statusCode, body: content }))),
      )
        .on('error', reject)
        .end(JSON.stringify(body));
    });
  }

  const apiServer = await startProcess({
    command: await acquireFromCondaForge('kube-apiserver', 'kubernetes-server'),
    args: [
      `--etcd-servers=${etcdUrl}`,
      `--bind-address=${LOOPBACK}`,
      `--advertise-address=${LOOPBACK}`,
      '--endpoint-reconciler-type=none',
      `--secure-port=${port}`,
      `--tls-cert-file=${tlsCert}`,
      `--tls-private-key-file=${tlsKey}`,
      `--token-auth-file=${tokens}`,
      '--service-account-issuer=https://kubernetes.example',
      `--service-account-key-file=${signingKey}`,
      `--service-account-signing-key-file=${signingKey}`,
      '--service-cluster-ip-range=10.96.0.0/16',
      // No controller makes a namespace's default account.
      '--disable-admission-plugins=ServiceAccount',
    ],
    stopSignal: 'SIGKILL',
    isReady: () =>
      call('GET', '/readyz').then(
        ({ status }) => status === 200,
        () => false,
      ),
  });
  cleanups.adopt(apiServer, stopProcess);

  const cluster = {
    server: `https://${LOOPBACK}:${port}`,
    'tls-server-name': 'localhost',
    'certificate-authority': tlsCert,
  };
  await writeFile(
    kubeconfig,
    JSON.stringify({
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'test',
      clusters: [{ name: 'test', cluster }],
      users: [{ name: 'test', user: { token } }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    }),
    { mode: 0o600 },
  );

  const running = cleanups.move();
  return { call, stop: () => running.disposeAsync() };
}
