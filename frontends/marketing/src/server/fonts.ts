import latinExtended from '@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2';
import latin from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
import type { Language } from '@valvur/contracts';

/** The files that a language's letters are in. They are preloaded, since a late one goes unused. */
export const FONTS: Record<Language, string[]> = { en: [latin], tr: [latin, latinExtended] };
