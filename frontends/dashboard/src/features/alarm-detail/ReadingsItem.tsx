import { readingKind } from '@valvur/contracts';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { TimelineItem } from '../../lists/Timeline.tsx';
import { useReadingFormat } from '../readings/reading-format.ts';
import { Moment } from './Moment.tsx';
import type { EvidenceReading } from './timeline.ts';

interface ReadingsItemProps {
  kind: string;
  /** Of the first reading. */
  at: string;
  readings: readonly EvidenceReading[];
}

/** One reading, or a run of them that unfolds. */
export function ReadingsItem({ kind, at, readings }: ReadingsItemProps): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const values = readings.map(({ value }) => value);
  const extremes = [...new Set([Math.min(...values), Math.max(...values)])];
  const range = extremes
    .map((value) => format.exact(kind, value))
    .join(readingKind(kind).states ? ' / ' : ' – ');

  return (
    <TimelineItem
      icon={Activity}
      tone="muted"
      title={intl.formatMessage({ id: 'alarm.readings' }, { label: format.label(kind), range })}
      aside={<Moment at={at} />}
    >
      {readings.length > 1 && (
        <details>
          <summary>
            <FormattedMessage id="alarm.readings.count" values={{ count: readings.length }} />
          </summary>
          <ul>
            {readings.map((reading) => (
              <li key={`${reading.at} ${reading.value}`}>
                <Moment at={reading.at} /> · {format.exact(kind, reading.value)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </TimelineItem>
  );
}
