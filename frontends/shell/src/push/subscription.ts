import { pushRoutes, PushSubscriptionDetails } from '@valvur/contracts';
import type { ApiClient } from '@valvur/sdk';
import { Refusal } from '../auth/failures.ts';
import { currentSubscription, subscriptionFor } from './browser-push.ts';

/** Logging out waits for this. */
const UNSUBSCRIBE_TIMEOUT_MS = 5000;

export async function turnPushOn(api: ApiClient): Promise<void> {
  // Asked before anything is fetched, since Safari asks only in direct answer to a press.
  const permission = await Notification.requestPermission();
  if (permission === 'denied') return;
  if (permission === 'default') throw new Refusal('push_not_allowed');
  try {
    await sendSubscription(api);
  } catch (error) {
    // A subscription that the server does not know would look like push being on.
    await (await currentSubscription())?.unsubscribe();
    throw error;
  }
}

export async function sendSubscription(api: ApiClient): Promise<void> {
  const { publicKey } = await api.call(pushRoutes.getPushKey, {});
  const subscription = await subscriptionFor(publicKey);
  await api.call(pushRoutes.subscribeToPush, { body: PushSubscriptionDetails.parse(subscription.toJSON()) });
}

export async function turnPushOff(api: ApiClient): Promise<void> {
  const subscription = await currentSubscription();
  if (!subscription) return;
  const body = { endpoint: subscription.endpoint };
  await Promise.all([
    subscription.unsubscribe(),
    // A server that misses this learns it from the push service, at its next message.
    api
      .call(pushRoutes.unsubscribeFromPush, { body }, AbortSignal.timeout(UNSUBSCRIBE_TIMEOUT_MS))
      .catch(console.error),
  ]);
}
