import type { Language } from '@valvur/contracts';
import { useLocation } from 'react-router';
import { languageOf } from '../routing/paths.ts';

export function useLanguage(): Language {
  return languageOf(useLocation().pathname);
}
