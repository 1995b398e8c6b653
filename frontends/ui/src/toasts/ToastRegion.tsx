import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import { toastStore } from './toast.ts';
import styles from './Toast.module.css';
import { ToastCard } from './ToastCard.tsx';

/** Further toasts wait their turn, and their time starts when they show. */
const MOST_SHOWN = 4;

/** Where every frontend's toasts appear. Mount it once; it needs no router and no other provider. */
export function ToastRegion({ closeLabel }: { closeLabel: string }): ReactNode {
  const { toasts } = useSyncExternalStore(toastStore.subscribe, toastStore.get, toastStore.get);
  // The first render is empty, so that it matches HTML from the server.
  const [isMounted, setMounted] = useState(false);
  // oxlint-disable-next-line react/set-state-in-effect -- the second render is the point
  useEffect(() => setMounted(true), []);
  if (!isMounted) return null;

  // A live region must be in the page before its text is. The top-layer mark keeps it usable beside a modal.
  return createPortal(
    <div className={styles.region} aria-live="polite" data-react-aria-top-layer>
      {toasts.slice(0, MOST_SHOWN).map((toast) => (
        <ToastCard key={toast.id} toast={toast} closeLabel={closeLabel} />
      ))}
    </div>,
    document.body,
  );
}
