import { formatDuration } from '@valvur/ui';
import { OctagonAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './Banner.module.css';
import { turnAt } from './model/paging.ts';
import type { UnansweredAlarm } from './model/tiles.ts';
import { formatValue } from './model/value-text.ts';

const TURN_MS = 5000;

/** The unacknowledged alarms, one at a time, whichever page their sensors are on. */
export function AlarmTakeover({ alarms, now }: { alarms: UnansweredAlarm[]; now: number }): ReactNode {
  const intl = useIntl();
  const turn = turnAt(now, TURN_MS, alarms.length);
  const shown = alarms[turn];
  if (!shown) return null;

  const { alarm, tiles } = shown;
  const [{ sensor, kind, series, trust }] = tiles;
  // Here there is no room to say that a value is old, so an old one is left to its tile.
  const hasValue = series && trust === 'current' && kind === alarm.kind;
  return (
    <div className={styles.banner} data-tone="alarm">
      <span className={styles.icon}>
        <OctagonAlert />
      </span>
      <div className={styles.text}>
        <p className={styles.kicker} role="alert">
          <FormattedMessage id={`wall.takeover.${alarm.severity}`} />
          {alarms.length > 1 && ` · ${turn + 1}/${alarms.length}`}
        </p>
        <p className={styles.title}>
          <FormattedMessage
            id="wall.takeover.sensors"
            values={{ name: sensor.name, more: tiles.length - 1 }}
          />
        </p>
        <p className={styles.detail}>{alarm.ruleName}</p>
        <p>
          <FormattedMessage
            id="wall.takeover.since"
            values={{ duration: formatDuration(intl, now - Date.parse(alarm.firedAt)) }}
          />
        </p>
      </div>
      {hasValue && <p className={styles.figure}>{formatValue(intl, kind, series.value)}</p>}
    </div>
  );
}
