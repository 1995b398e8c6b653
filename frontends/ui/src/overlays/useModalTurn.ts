import { useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { joinModalQueue, leaveModalQueue, modalQueue } from './modal-queue.ts';

/** Queues the calling modal for as long as it is mounted. Gives its `z-index` once it may show. */
export function useModalTurn(): number | undefined {
  const [id] = useState(() => Symbol('modal'));
  const [first] = useSyncExternalStore(modalQueue.subscribe, modalQueue.get, modalQueue.get).modals;

  useLayoutEffect(() => {
    joinModalQueue(id);
    return () => leaveModalQueue(id);
  }, [id]);

  return first?.id === id ? first.layer : undefined;
}
