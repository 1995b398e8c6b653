import type { ReactNode } from 'react';
import pen from './drawing.module.css';
import { Drawing } from './Drawing.tsx';

/** A watchman's tower, with its lamp lit over a town. */
export function Watchtower(): ReactNode {
  return (
    <Drawing>
      <path d="M170 112 440 70v170z" className={pen.solid} opacity="0.12" />
      <path d="M24 300h432" />
      <path d="m108 300 10-156h64l10 156z" className={pen.body} />
      <path d="M136 300v-26a14 14 0 0 1 28 0v26M150 176v16M150 216v16" />
      <path d="M120 90h60v42h-60z" className={pen.body} />
      <path d="M106 132h88v14h-88zM106 90l44-52 44 52z" className={pen.shaded} />
      <circle cx="150" cy="111" r="10" className={pen.solid} />

      <path
        d="M216 300v-50l28-24 28 24v50zM284 300V196h62v104zM358 300v-60l26 14v-14l26 14v-46h18v92z"
        className={pen.body}
      />
      <path
        d="M237 300v-22h14v22M299 216h8M323 216h8M299 240h8M323 240h8M299 264h8M323 264h8M374 276h8M398 276h8"
        className={pen.accent}
      />
      <path d="M60 70v10M55 75h10M262 44v10M257 49h10M70 170v8M66 174h8" className={pen.accent} />
    </Drawing>
  );
}
