import { findPage, languageOf } from '@valvur/sdk';
import type { DataRouter } from 'react-router';
import { loadRemote } from '../remotes/load-remote.ts';
import { PAGE_TABLE } from './page-table.ts';

/** Resolves once a first render will give the HTML that was served, and rejects if it cannot. */
export async function readyToHydrate(router: DataRouter): Promise<void> {
  await Promise.all([initialized(router), loadMessages(router.state.location.pathname)]);
  const failures: unknown[] = Object.values(router.state.errors ?? {});
  if (failures.length > 0) throw failures[0];
}

function initialized(router: DataRouter): Promise<void> {
  return new Promise((resolve) => {
    if (router.state.initialized) return resolve();
    const unsubscribe = router.subscribe((state) => {
      if (!state.initialized) return;
      unsubscribe();
      resolve();
    });
  });
}

/** Elsewhere another language may stand in for one that fails to load. Here it would replace good text. */
async function loadMessages(pathname: string): Promise<void> {
  const page = findPage(pathname)?.page;
  const drawnBy = page && PAGE_TABLE[page].drawnBy;
  if (!drawnBy || drawnBy === 'shell') throw new Error(`No remote renders ${pathname}.`);
  const { messages } = await loadRemote(drawnBy);
  await messages[languageOf(pathname)]();
}
