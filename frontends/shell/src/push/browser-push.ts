import { Refusal } from '../auth/failures.ts';

const WORKER_PATH = '/service-worker.js';

/** Why push cannot be turned on here. */
type PushObstacle = 'insecure' | 'needsInstall' | 'unsupported' | 'denied';

export type PushState = 'on' | 'off' | PushObstacle;

export async function readPushState(): Promise<PushState> {
  return findObstacle() ?? ((await currentSubscription()) ? 'on' : 'off');
}

function findObstacle(): PushObstacle | undefined {
  if (!isSecureContext) return 'insecure';
  if (!('serviceWorker' in navigator && 'PushManager' in globalThis && 'Notification' in globalThis)) {
    // Only Apple's browsers have `standalone`, and on iOS they keep push for apps on the home screen.
    return 'standalone' in navigator && navigator.standalone === false ? 'needsInstall' : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'denied' : undefined;
}

export async function currentSubscription(): Promise<PushSubscription | undefined> {
  if (findObstacle()) return undefined;
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

/** The browser's subscription for this key. One made for another key would receive nothing, and is replaced. */
export async function subscriptionFor(publicKey: string): Promise<PushSubscription> {
  const applicationServerKey = bytesOf(publicKey);
  const current = await currentSubscription();
  if (current && hasKey(current, applicationServerKey)) return current;
  await current?.unsubscribe();

  await navigator.serviceWorker.register(WORKER_PATH, { updateViaCache: 'none' });
  const { pushManager } = await navigator.serviceWorker.ready;
  try {
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  } catch (error) {
    console.error(error);
    throw new Refusal('push_service_unavailable');
  }
}

function hasKey({ options }: PushSubscription, key: Uint8Array): boolean {
  return new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0)).join() === key.join();
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
