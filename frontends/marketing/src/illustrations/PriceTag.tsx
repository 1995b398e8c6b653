import type { ReactNode } from 'react';
import pen from './drawing.module.css';
import { Drawing, GatewayBox } from './Drawing.tsx';

/** A gateway with a price tag tied to it. */
export function PriceTag(): ReactNode {
  return (
    <Drawing>
      <GatewayBox x={136} y={236} scale={1.6} />
      <g transform="rotate(-14 320 140)">
        <path d="M264 80h150a14 14 0 0 1 14 14v92a14 14 0 0 1-14 14H264l-52-60z" className={pen.solid} />
        <g className={pen.onSolid}>
          <circle cx="248" cy="140" r="7" />
          <circle cx="318" cy="118" r="13" />
          <circle cx="370" cy="162" r="13" />
          <path d="m372 104-56 72" />
        </g>
      </g>
      <path d="M184 166c10-24 40-20 58-10" />
      <path d="M380 262v16M372 270h16M92 76v12M86 82h12" className={pen.accent} />
    </Drawing>
  );
}
