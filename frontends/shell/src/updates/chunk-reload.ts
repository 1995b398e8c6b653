import { isUnattended } from './unattended.ts';

const GUARD_MS = 10_000;

/** A script or a stylesheet that did not arrive, most often because a newer build has replaced it. */
export function isChunkError(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const isStylesheet = 'code' in error && error.code === 'CSS_CHUNK_LOAD_FAILED';
  return error.name === 'ChunkLoadError' || isStylesheet || isChunkError(error.cause);
}

/** Reloads after a failed chunk, at most once in ten seconds for a path. Tells whether it did. */
export function reloadForChunkError(error: unknown): boolean {
  if (isUnattended()) return false;
  // Offline, a reload would trade our own retry for the browser's error page.
  if (!isChunkError(error) || !navigator.onLine || !claimReload(location.pathname)) return false;
  location.reload();
  return true;
}

function claimReload(pathname: string): boolean {
  const key = `valvur.reloadedAt:${pathname}`;
  try {
    if (Math.abs(Date.now() - Number(sessionStorage.getItem(key))) < GUARD_MS) return false;
    sessionStorage.setItem(key, String(Date.now()));
    return true;
  } catch {
    // With storage blocked nothing could stop a loop of reloads.
    return false;
  }
}
