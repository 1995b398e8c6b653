import type { ReactNode } from 'react';
import pen from './drawing.module.css';
import { Drawing, GatewayBox, PhoneWithAlarm } from './Drawing.tsx';

/** A building cut open: a fridge, a rack, a leaking pipe and the gateway, which tells a phone. */
export function WatchedBuilding(): ReactNode {
  return (
    <Drawing>
      <path d="M24 300h432" />
      <path d="M48 100h264v200H48z" className={pen.body} />
      <path d="M34 100 180 36l146 64z" className={pen.shaded} />
      <path d="M48 200h264M180 100v200" />

      <rect x="72" y="120" width="48" height="80" rx="4" className={pen.shaded} />
      <path d="M72 146h48M81 129v8M81 156v16" />
      <path d="M146 140v24a7 7 0 1 0 8 0v-24a4 4 0 0 0-8 0zM150 170v-16" className={pen.accent} />

      <GatewayBox x={246} y={174} scale={0.9} />

      {[220, 244, 268].map((y) => (
        <g key={y}>
          <rect x="72" y={y} width="84" height="24" rx="3" className={pen.shaded} />
          <circle cx="85" cy={y + 12} r="3" className={pen.solid} />
          <path d={`M118 ${y + 12}h26`} className={pen.faint} />
        </g>
      ))}

      <path d="M180 218h78a14 14 0 0 1 14 14v8h-14v-8h-78z" className={pen.shaded} />
      <path d="M265 252c-9 12-6 18 0 18s9-6 0-18zM222 290q10-7 20 0t20 0 20 0" className={pen.accent} />
      <circle cx="203" cy="284" r="6" className={pen.alarm} />

      <path d="M298 172c40-10 30-72 72-72q26 0 26 52" className={pen.link} />
      <PhoneWithAlarm x={396} y={230} />
    </Drawing>
  );
}
