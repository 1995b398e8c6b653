import type { ReactNode } from 'react';
import pen from './drawing.module.css';

/** A 480 by 340 canvas. The text beside a drawing says all that it shows, so screen readers skip it. */
export function Drawing({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg viewBox="0 0 480 340" className={pen.drawing} aria-hidden>
      <rect width="480" height="340" rx="24" className={pen.backdrop} />
      {children}
    </svg>
  );
}

export interface Spot {
  x: number;
  y: number;
}

/** Centred on its spot, as are the parts below. */
export function GatewayBox({ x, y, scale = 1 }: Spot & { scale?: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <path d="M-30-18v-26M30-18v-26" />
      <path d="M-8-32a12 12 0 0 1 16 0M-15-40a22 22 0 0 1 30 0" className={pen.accent} />
      <rect x="-48" y="-18" width="96" height="38" rx="9" className={pen.body} />
      <circle cx="-32" cy="1" r="4" className={pen.solid} />
      <path d="M-19 1h.1M-10 1h.1M14-4v10M22-4v10M30-4v10" />
    </g>
  );
}

export function PhoneWithAlarm({ x, y }: Spot): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect x="-38" y="-68" width="76" height="136" rx="13" className={pen.body} />
      <path d="M-9-57H9M-25 14h50M-25 28h34M-25 42h42" className={pen.faint} />
      <rect x="-29" y="-42" width="58" height="38" rx="7" className={pen.shaded} />
      <circle cx="-15" cy="-23" r="4" className={pen.alarm} />
      <path d="M-1-28h21M-1-18h13" />
    </g>
  );
}
