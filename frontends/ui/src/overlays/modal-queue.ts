import { pageWideStore } from '../page-wide/page-wide-store.ts';

const FIRST_MODAL_LAYER = 1000;

/**
 * The modals that want the screen, oldest first. Only the first shows: a newcomer waits, since
 * pushing the open one aside could lose a half-filled form or a password that is shown once.
 */
export const modalQueue = pageWideStore('modals', {
  nextLayer: FIRST_MODAL_LAYER,
  modals: [] as readonly { id: symbol; layer: number }[],
});

export function joinModalQueue(id: symbol): void {
  modalQueue.update((state) => ({
    ...state,
    nextLayer: state.nextLayer + 1,
    modals: [...state.modals, { id, layer: state.nextLayer }],
  }));
}

export function leaveModalQueue(id: symbol): void {
  modalQueue.update((state) => ({ ...state, modals: state.modals.filter((modal) => modal.id !== id) }));
}

/** Whether any frontend has one open. A modal that nobody asked for should give up rather than wait. */
export function isModalOpen(): boolean {
  return modalQueue.get().modals.length > 0;
}
