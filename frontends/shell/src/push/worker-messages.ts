/** What the service worker posts to open pages when the push service has replaced the subscription. */
export const SUBSCRIPTION_CHANGED = 'valvur.push-subscription-changed';
