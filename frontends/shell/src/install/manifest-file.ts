import type { Language } from '@valvur/contracts';

export function manifestFileOf(language: Language): string {
  return `manifest.${language}.webmanifest`;
}
