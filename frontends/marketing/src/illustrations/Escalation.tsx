import type { ReactNode } from 'react';
import pen from './drawing.module.css';
import { Drawing, PhoneWithAlarm } from './Drawing.tsx';

/** An alarm goes from one person to the next, until the third takes it on. */
export function Escalation(): ReactNode {
  return (
    <Drawing>
      <PhoneWithAlarm x={92} y={170} />
      <path d="M140 170c40 0 20-90 64-90M246 116v20M246 206v20" className={pen.link} />
      {[80, 170, 260].map((y) => (
        <g key={y} transform={`translate(210 ${y})`}>
          <rect y="-30" width="230" height="60" rx="12" className={pen.body} />
          <circle cx="36" cy="-7" r="8" className={pen.shaded} />
          <path d="M21 17a15 13 0 0 1 30 0M72-7h76" />
          <path d="M72 8h48" className={pen.faint} />
        </g>
      ))}
      {[80, 170].map((y) => (
        <g key={y}>
          <circle cx="406" cy={y} r="13" />
          <path d={`M406 ${y - 7}v7l5 3`} />
        </g>
      ))}
      <circle cx="406" cy="260" r="16" className={pen.solid} />
      <path d="m399 260 5 5 9-10" className={pen.onSolid} />
    </Drawing>
  );
}
