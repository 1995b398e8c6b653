import { useLanguage } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { manifestFileOf } from './manifest-file.ts';

/** Offers the panel as an app. A wall screen does without, so that a shortcut to it still opens that screen. */
export function Installable(): ReactNode {
  return <link rel="manifest" href={`/${manifestFileOf(useLanguage())}`} />;
}
