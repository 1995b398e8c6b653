import { useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { joinModalQueue, leaveModalQueue, modalQueue } from './modal-queue.ts';

/** Queues the calling modal for as long as it is mounted. Gives its layer once it may show. */
export function useModalTurn(): number | undefined {
  const [layer, setLayer] = useState<number>();
  const { layers } = useSyncExternalStore(modalQueue.subscribe, modalQueue.get, modalQueue.get);

  useLayoutEffect(() => {
    const own = joinModalQueue();
    setLayer(own);
    return () => leaveModalQueue(own);
  }, []);

  return layers[0] === layer ? layer : undefined;
}
