import type { Option } from '@valvur/ui';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');

/** Regions that have a name but are not in ISO 3166: unions, territories within a country, and test codes. */
const NOT_COUNTRIES = new Set('AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ'.split(' '));

/** Every country, by its name in this locale. `Intl` lists no regions, so each pair of letters is asked for. */
export function countriesIn(locale: string): Option[] {
  const names = new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' });
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => !NOT_COUNTRIES.has(code) && isCurrent(code))
    .flatMap((id) => {
      const label = names.of(id);
      return label ? [{ id, label }] : [];
    })
    .toSorted((one, other) => one.label.localeCompare(other.label, locale));
}

/** A retired code, such as `DD`, stands for its successor. */
function isCurrent(code: string): boolean {
  return new Intl.Locale(`und-${code}`).region === code;
}
