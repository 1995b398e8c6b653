import type { OfficeCountry } from '@valvur/contracts';
import type { ReactNode } from 'react';
import pen from '../illustrations/drawing.module.css';

/** Spires and gables for Estonia; domes and a bridge for Türkiye. Neither is a real place. */
const SKYLINES: Record<OfficeCountry, { walls: string; roofs: string; details: string }> = {
  EE: {
    walls:
      'M56 140V84h44v56zM100 140v-30h56v30zM156 140V92l22-26 22 26v48zM212 140V74h30v66zM242 140v-38h62v38zM316 140V96l20-24 20 24v44zM376 140V92h44v48z',
    roofs: 'M50 84l28-38 28 38zM212 74l15-58 15 58zM242 102V86h48l14 16zM370 92l28-34 28 34z',
    details:
      'M78 100v12M170 102h16M170 118h16M227 88v14M262 116v10M284 116v10M329 108h14M329 122h14M398 106v12',
  },
  TR: {
    walls: 'M52 140V52h10v88zM74 140V98h124v42zM210 140V52h10v88zM282 140V56h8v84zM396 140V56h8v84z',
    roofs: 'M52 52l5-28 5 28zM98 98a38 38 0 0 1 76 0zM210 52l5-28 5 28zM244 112h198v7H244z',
    details:
      'M136 60V48M100 114v12M124 114v12M148 114v12M172 114v12M244 108q26-14 42-48q57 80 114 0q16 34 42 48',
  },
};

export function Skyline({ country }: { country: OfficeCountry }): ReactNode {
  const { walls, roofs, details } = SKYLINES[country];
  return (
    <svg viewBox="0 0 480 160" className={pen.drawing} aria-hidden>
      <rect width="480" height="160" rx="14" className={pen.backdrop} />
      <path d={walls} className={pen.body} />
      <path d={roofs} className={pen.shaded} />
      <path d={details} className={pen.accent} />
      <path d="M28 140h424" />
    </svg>
  );
}
