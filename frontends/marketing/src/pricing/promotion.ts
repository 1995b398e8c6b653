import type { Promotion } from '@valvur/contracts';
import type { IntlShape } from 'react-intl';

/** The arguments of every message that names the promotion. */
export function promotionValues(
  intl: IntlShape,
  { percent, endsOn }: Promotion,
): Record<string, number | string> {
  return { percent, lastDay: intl.formatDate(Date.parse(endsOn), { dateStyle: 'long', timeZone: 'UTC' }) };
}
