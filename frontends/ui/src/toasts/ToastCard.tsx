import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import { closeToast, type Toast, type ToastType } from './toast.ts';
import styles from './Toast.module.css';

const ICONS: Record<ToastType, LucideIcon> = {
  success: CircleCheck,
  info: Info,
  warning: TriangleAlert,
  error: CircleAlert,
};

export function ToastCard({ toast, closeLabel }: { toast: Toast; closeLabel: string }): ReactNode {
  const { id, message, type, duration } = toast;
  // A newer remote may send a type that this build does not know.
  const Icon = ICONS[type] ?? Info;
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const isBeingRead = isHovered || isFocused;

  useLayoutEffect(() => {
    if (isBeingRead || duration === Infinity) return undefined;
    const timer = setTimeout(() => closeToast(id), duration);
    return () => clearTimeout(timer);
  }, [id, duration, isBeingRead]);

  return (
    <div
      className={styles.toast}
      data-type={type}
      // Not on entering: a toast that appears under a resting pointer would never leave.
      onPointerMove={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <Icon className={styles.icon} />
      <p className={styles.message}>{message}</p>
      <button
        type="button"
        className={styles.close}
        aria-label={closeLabel}
        onClick={() => closeToast(id)}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      >
        <X />
      </button>
    </div>
  );
}
