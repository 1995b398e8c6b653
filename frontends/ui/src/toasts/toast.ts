import { pageWideStore } from '../page-wide/page-wide-store.ts';

const DEFAULT_TOAST_DURATION_MS = 3000;

export type ToastType = 'success' | 'info' | 'warning' | 'error';

export interface Toast {
  id: number;
  /** Already translated. It is shown as text. */
  message: string;
  type: ToastType;
  /** In milliseconds; `Infinity` keeps it until it is closed. */
  duration: number;
}

export type ToastOptions = Pick<Toast, 'message'> & Partial<Pick<Toast, 'type' | 'duration'>>;

export const toastStore = pageWideStore('toasts', { lastId: 0, toasts: [] as readonly Toast[] });

/** Confirms in passing what has just happened, from any frontend. Returns the toast's id. */
export function showToast(options: ToastOptions): number {
  const { message, type = 'success', duration = DEFAULT_TOAST_DURATION_MS } = options;
  const id = toastStore.get().lastId + 1;
  toastStore.update((state) => ({
    ...state,
    lastId: id,
    toasts: [...state.toasts, { id, message, type, duration }],
  }));
  return id;
}

export function closeToast(id: number): void {
  toastStore.update((state) => ({ ...state, toasts: state.toasts.filter((toast) => toast.id !== id) }));
}
