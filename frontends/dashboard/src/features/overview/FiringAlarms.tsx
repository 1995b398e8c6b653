import type { Alarm } from '@valvur/contracts';
import { useFiringAlarms, usePathTo } from '@valvur/sdk';
import { Notice, TimeAgo } from '@valvur/ui';
import { ChevronRight, ShieldCheck, TriangleAlert } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { FormattedMessage } from 'react-intl';
import { Link } from 'react-router';
import { Loaded } from '../../loading/Loaded.tsx';
import { useReadingFormat } from '../readings/reading-format.ts';
import { pathToSeries } from '../sensors/series-link.ts';
import styles from './FiringAlarms.module.css';

const ALARMS_SHOWN = 5;

/** The dashboard's first answer: is anything in trouble? */
export function FiringAlarms(): ReactNode {
  return (
    <Loaded query={useFiringAlarms()} height="2.6rem">
      {(alarms) =>
        alarms.length === 0 ? (
          <Notice icon={ShieldCheck}>
            <FormattedMessage id="overview.calm" />
          </Notice>
        ) : (
          <AlarmPanel alarms={alarms} />
        )
      }
    </Loaded>
  );
}

function AlarmPanel({ alarms }: { alarms: Alarm[] }): ReactNode {
  const titleId = useId();
  const pathTo = usePathTo();
  return (
    <section className={styles.panel} aria-labelledby={titleId}>
      <div className={styles.header}>
        <TriangleAlert />
        <h2 id={titleId} aria-live="polite">
          <FormattedMessage id="overview.firing" values={{ count: alarms.length }} />
        </h2>
        <Link to={`${pathTo('alarms')}?state=firing`} className={styles.all}>
          <FormattedMessage id="overview.allAlarms" />
        </Link>
      </div>
      {alarms.slice(0, ALARMS_SHOWN).map((alarm) => (
        <AlarmRow key={alarm.id} alarm={alarm} />
      ))}
    </section>
  );
}

function AlarmRow({ alarm }: { alarm: Alarm }): ReactNode {
  const format = useReadingFormat();
  const pathTo = usePathTo();
  const { ruleName, gatewayName, sensorName, kind, condition, value, firedAt } = alarm;
  return (
    <Link to={pathToSeries(pathTo, alarm)} className={styles.row}>
      <div className={styles.what}>
        <div className={styles.strong}>{ruleName}</div>
        <div className={styles.detail}>
          {[gatewayName, sensorName, format.condition(kind, condition)].join(' · ')}
        </div>
      </div>
      <div className={styles.when}>
        <div className={styles.strong}>{format.exact(kind, value)}</div>
        <div className={styles.detail}>
          <TimeAgo at={firedAt} />
        </div>
      </div>
      <ChevronRight />
    </Link>
  );
}
