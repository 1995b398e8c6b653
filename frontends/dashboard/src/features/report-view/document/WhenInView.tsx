import { type ReactNode, useEffect, useRef, useState } from 'react';
import styles from './Document.module.css';

/** Holds a chart's place until it is about to scroll into view. A report may have dozens. */
export function WhenInView({ children }: { children: ReactNode }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [wasNear, setNear] = useState(false);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting)) setNear(true);
      },
      { rootMargin: '600px' },
    );
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={place} className={styles.chart} data-waiting={!wasNear || undefined}>
      {wasNear && children}
    </div>
  );
}
