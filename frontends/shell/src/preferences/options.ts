import type { Language } from '@valvur/contracts';
import { LANGUAGE_IDS, LANGUAGES } from '@valvur/sdk';
import { type Option, type Theme, THEMES } from '@valvur/ui';
import type { IntlShape } from 'react-intl';

export const LANGUAGE_OPTIONS: Option<Language>[] = LANGUAGE_IDS.map((id) => ({
  id,
  label: LANGUAGES[id].nativeName,
}));

export function themeOptions(intl: IntlShape): Option<Theme>[] {
  return THEMES.map((id) => ({ id, label: intl.formatMessage({ id: `theme.${id}` }) }));
}
