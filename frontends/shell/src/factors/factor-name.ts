import type { Factor } from '@supabase/auth-js';
import type { IntlShape } from 'react-intl';

export function kindOfFactor(intl: IntlShape, { factor_type: type }: Factor): string {
  return intl.formatMessage({ id: type === 'phone' ? 'factor.kind.phone' : 'factor.kind.totp' });
}

export function nameOfFactor(intl: IntlShape, factor: Factor): string {
  return factor.friendly_name || kindOfFactor(intl, factor);
}
