import type { DataRouter } from 'react-router';
import { isChunkError } from './chunk-reload.ts';
import { isUnattended, recoverIfUnattended } from './unattended.ts';

const POLL_MS = 60_000;

/** Polls for a newer build. Once there is one, the next move to another page loads it; a form is never lost. */
export function reloadOnNewBuild(router: DataRouter): void {
  const timer = setInterval(() => {
    poll().catch((error: unknown) => {
      console.warn('Could not check for a new build', error);
      // The new build may be what took the checking code away.
      if (isChunkError(error)) recoverIfUnattended();
    });
  }, POLL_MS);

  async function poll(): Promise<void> {
    // Fetched at the first poll, to keep its schema off the first load.
    const { isOutdated } = await import('./is-outdated.ts');
    if (!(await isOutdated())) return;
    clearInterval(timer);
    if (isUnattended()) location.reload();
    else reloadAtNextPage(router);
  }
}

function reloadAtNextPage(router: DataRouter): void {
  const { pathname } = router.state.location;
  const unsubscribe = router.subscribe((state) => {
    if (state.location.pathname === pathname) return;
    unsubscribe();
    location.reload();
  });
}
