import { Droplets, type LucideIcon, Thermometer, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import pen from './drawing.module.css';
import { Drawing, GatewayBox } from './Drawing.tsx';

const SENSORS: [y: number, Icon: LucideIcon][] = [
  [80, Thermometer],
  [170, Droplets],
  [260, Zap],
];

/** Three sensors report to a gateway, and the gateway to a screen. */
export function SignalPath(): ReactNode {
  return (
    <Drawing>
      <path d="M98 80c50 0 20 84 62 84M98 170h62M98 260c50 0 20-84 62-84M258 170h42" className={pen.link} />
      {SENSORS.map(([y, Icon]) => (
        <g key={y}>
          <rect x="34" y={y - 28} width="56" height="56" rx="14" className={pen.body} />
          <g transform={`translate(48 ${y - 14}) scale(1.75)`}>
            <Icon size={16} color="var(--accent-text)" />
          </g>
        </g>
      ))}
      <GatewayBox x={208} y={170} scale={0.9} />
      <path d="M378 222v24M350 246h56" />
      <rect x="306" y="112" width="144" height="110" rx="10" className={pen.body} />
      <path d="M322 130h40M322 204h112M322 178h112M322 152h112" className={pen.faint} />
      <path d="m322 190 18-14 18 10 20-24 18 16 18-8 20 6" className={pen.accent} />
      <circle cx="434" cy="176" r="4" className={pen.solid} />
    </Drawing>
  );
}
