import type { BUILD_PATH } from '@valvur/contracts';

// This runs even when the rest of the shell fails to load, so it imports neither the route table nor zod.
const WALL_SCREEN_PATH = /^(\/en)?\/screen\/(?!(example|test)\/?$)/;
const PROBE_PATH: typeof BUILD_PATH = '/build.json';
const PROBE_MS = 10_000;

let probing: ReturnType<typeof setInterval> | undefined;

/** A wall screen has nobody to press "Try again", and nothing typed to lose. */
export function isUnattended(): boolean {
  return WALL_SCREEN_PATH.test(location.pathname);
}

/** Reloads a wall screen once the server answers. Any sooner would strand it on the browser's error page. */
export function recoverIfUnattended(): void {
  if (!isUnattended()) return;
  probing ??= setInterval(() => void reloadIfReachable(), PROBE_MS);
}

async function reloadIfReachable(): Promise<void> {
  const request = { cache: 'no-store', signal: AbortSignal.timeout(PROBE_MS) } as const;
  const response = await fetch(PROBE_PATH, request).catch(() => undefined);
  if (response?.ok && isUnattended()) location.reload();
}
