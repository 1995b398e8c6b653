import type { ReactNode } from 'react';
import pen from './drawing.module.css';
import { Drawing, GatewayBox } from './Drawing.tsx';

/** A gateway on a shelf, with a wired probe, a door contact and a smoke detector. */
export function Hardware(): ReactNode {
  return (
    <Drawing>
      <path d="M184 214c0 84-108 84-108 10v-30" />
      <rect x="68" y="150" width="16" height="46" rx="4" className={pen.solid} />
      <rect x="72" y="92" width="8" height="58" rx="4" className={pen.body} />
      <GatewayBox x={224} y={184} scale={1.7} />
      <path d="M296 130c10-30 20-40 44-42M312 200c24 4 30 30 48 34" className={pen.link} />

      <circle cx="392" cy="88" r="42" className={pen.body} />
      <circle cx="392" cy="88" r="26" strokeDasharray="7 9.3" />
      <circle cx="392" cy="88" r="6" className={pen.solid} />

      <rect x="370" y="196" width="36" height="84" rx="10" className={pen.body} />
      <rect x="414" y="212" width="16" height="52" rx="6" className={pen.shaded} />
      <circle cx="388" cy="214" r="4" className={pen.solid} />
    </Drawing>
  );
}
