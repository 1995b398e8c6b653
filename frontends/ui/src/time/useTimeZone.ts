import { getLocalTimeZone } from '@internationalized/date';
import { useIntl } from 'react-intl';

/** The zone that the page shows times in. */
export function useTimeZone(): string {
  return useIntl().timeZone ?? getLocalTimeZone();
}
