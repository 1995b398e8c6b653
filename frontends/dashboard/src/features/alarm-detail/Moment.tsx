import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

/** Evidence is timed to the second. */
export function Moment({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{useIntl().formatDate(at, { dateStyle: 'medium', timeStyle: 'medium' })}</time>;
}
