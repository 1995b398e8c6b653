import { type ReactNode, useEffect, useRef } from 'react';
import styles from './Dropdown.module.css';

interface DropdownProps {
  label: string;
  face: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A native disclosure, so it opens before any script has loaded. Script only adds ways to close it. */
export function Dropdown({ label, face, className, children }: DropdownProps): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    const listening = new AbortController();
    const summary = details.current?.querySelector('summary');
    const close = (): void => details.current?.removeAttribute('open');
    const onClick = ({ target }: MouseEvent): void => {
      if (!(target instanceof Node && summary?.contains(target))) close();
    };
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape' || !details.current?.open) return;
      close();
      summary?.focus();
    };
    document.addEventListener('click', onClick, listening);
    document.addEventListener('keydown', onKey, listening);
    return () => listening.abort();
  }, []);

  // A visitor may have opened it before hydration.
  return (
    <details ref={details} className={`${styles.dropdown} ${className ?? ''}`} suppressHydrationWarning>
      <summary aria-label={label}>{face}</summary>
      <div className={styles.panel}>{children}</div>
    </details>
  );
}
