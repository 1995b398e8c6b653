import { pageWideStore } from '../page-wide/page-wide-store.ts';

export const FIRST_MODAL_LAYER = 1000;

/**
 * The layers of the modals that want the screen, oldest first. Only the first shows: a newcomer waits, since
 * pushing the open one aside could lose a half-filled form or a password that is shown once.
 */
export const modalQueue = pageWideStore('modals', {
  nextLayer: FIRST_MODAL_LAYER,
  layers: [] as readonly number[],
});

/** Returns the modal's layer: its `z-index`, and its name in the queue. */
export function joinModalQueue(): number {
  const layer = modalQueue.get().nextLayer;
  modalQueue.update((state) => ({ ...state, nextLayer: layer + 1, layers: [...state.layers, layer] }));
  return layer;
}

export function leaveModalQueue(layer: number): void {
  modalQueue.update((state) => ({ ...state, layers: state.layers.filter((other) => other !== layer) }));
}

/** Whether any frontend has one open. A modal that nobody asked for should give up rather than wait. */
export function isModalOpen(): boolean {
  return modalQueue.get().layers.length > 0;
}
