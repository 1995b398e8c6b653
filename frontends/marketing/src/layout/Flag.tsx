import type { Language } from '@valvur/contracts';
import type { ReactNode } from 'react';

const DRAWINGS: Record<Language, ReactNode> = {
  tr: (
    <>
      <rect width="30" height="20" fill="#e30a17" />
      <circle cx="11" cy="10" r="5" fill="#fff" />
      <circle cx="12.25" cy="10" r="4" fill="#e30a17" />
      <path d="m14.6 10 4.5-1.5-2.8 3.9V7.6l2.8 3.9z" fill="#fff" />
    </>
  ),
  en: (
    <>
      <rect width="30" height="20" fill="#fff" />
      <path d="M15 0v20" stroke="#b31942" strokeWidth="30" strokeDasharray="1.54" />
      <rect width="12" height="10.8" fill="#0a3161" />
    </>
  ),
};

export function Flag({ language }: { language: Language }): ReactNode {
  return (
    <svg viewBox="0 0 30 20" width="21" height="14" aria-hidden>
      {DRAWINGS[language]}
    </svg>
  );
}
