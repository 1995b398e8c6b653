// There is no `fetch` handler: a monitoring panel must never show a cached answer as if it were current.
import { SUBSCRIPTION_CHANGED } from '../src/push/worker-messages.ts';
import { addressWithin, payloadOf } from './payload.ts';

declare const self: ServiceWorkerGlobalScope;

// No page depends on the worker's version, so a new one takes over at once.
self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('push', (event) => event.waitUntil(show(event.data)));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(new URL(String(event.notification.data))));
});

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(resubscribe(event)));

function show(data: PushMessageData | null): Promise<void> {
  const { title, body, url, tag, urgent } = payloadOf(data?.text() ?? '');
  const options: NotificationOptions & { renotify: boolean } = {
    body,
    tag,
    // Otherwise a notification that replaces another makes no sound.
    renotify: tag !== '',
    requireInteraction: urgent,
    icon: '/icons/app-192.png',
    badge: '/icons/badge-96.png',
    data: addressWithin(self.location.origin, url),
  };
  return self.registration.showNotification(title, options);
}

/** A window on another page is left alone, since it may hold a form or be a wall screen. */
async function openPage(url: URL): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window' });
  const showing = windows.find((client) => new URL(client.url).pathname === url.pathname);
  if (!showing) {
    await self.clients.openWindow(url);
    return;
  }
  await showing.focus();
  if (showing.url !== url.href) await showing.navigate(url);
}

/** The worker has no session. An open panel sends the new subscription now, or else the next one to open. */
async function resubscribe({ oldSubscription, newSubscription }: PushSubscriptionChangeEvent): Promise<void> {
  try {
    if (oldSubscription && !newSubscription) {
      await self.registration.pushManager.subscribe(oldSubscription.options);
    }
  } finally {
    for (const client of await self.clients.matchAll({ type: 'window' })) {
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a client takes no origin
      client.postMessage(SUBSCRIPTION_CHANGED);
    }
  }
}
