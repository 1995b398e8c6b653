import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { durationParts } from './duration.ts';
import { useNow } from './useNow.ts';

const JUST_NOW_MS = 15_000;

/** An age that keeps itself current, with the exact time on hover. */
export function TimeAgo({ at }: { at: string | number }): ReactNode {
  const intl = useIntl();
  const date = new Date(at);
  const age = useNow() - date.getTime();
  const [largest] = durationParts(age);
  return (
    <time
      dateTime={date.toISOString()}
      title={intl.formatDate(date, { dateStyle: 'medium', timeStyle: 'medium' })}
    >
      {largest && age >= JUST_NOW_MS
        ? intl.formatRelativeTime(-largest.count, largest.unit, { style: 'short' })
        : intl.formatMessage({ id: 'ui.justNow' })}
    </time>
  );
}
