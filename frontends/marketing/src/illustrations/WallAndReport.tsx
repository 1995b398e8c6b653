import type { ReactNode } from 'react';
import pen from './drawing.module.css';
import { Drawing } from './Drawing.tsx';

const TILES = [58, 152, 246].flatMap((x) => [66, 144].map((y) => ({ x, y })));

/** A wall screen of tiles, with a printed report in front of it. */
export function WallAndReport(): ReactNode {
  return (
    <Drawing>
      <path d="M194 230v34M150 264h88" />
      <rect x="40" y="48" width="308" height="182" rx="12" className={pen.body} />
      {TILES.map(({ x, y }, index) => (
        <g key={index} transform={`translate(${x} ${y})`}>
          <rect width="84" height="68" rx="7" className={`${pen.shaded} ${pen.faint}`} />
          <path d="M12 16h30" />
          <path
            d={index % 3 ? 'M12 48l14-8 14 10 16-14 16 6' : 'M12 44q15-16 30 0t30 0'}
            className={pen.accent}
          />
        </g>
      ))}
      <g transform="rotate(5 376 220)">
        <rect x="312" y="136" width="126" height="164" rx="8" className={pen.body} />
        <path d="M330 160h56" />
        <path d="M330 246h90M330 262h90M330 278h50" className={pen.faint} />
        {[24, 38, 30, 46, 34].map((height, index) => (
          <rect
            key={height}
            x={331 + index * 19}
            y={228 - height}
            width="11"
            height={height}
            rx="2"
            className={pen.solid}
          />
        ))}
      </g>
    </Drawing>
  );
}
