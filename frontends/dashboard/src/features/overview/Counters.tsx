import type { FleetSummary, SiteFilter } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Card, TimeAgo } from '@valvur/ui';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, FormattedNumber, useIntl } from 'react-intl';
import { Link } from 'react-router';
import type { MessageId } from '../../locale/messages.ts';
import { NO_VALUE } from '../readings/reading-format.ts';
import { useRuleSummary } from '../rules/rule-queries.ts';
import styles from './Counters.module.css';
import { listPath } from './list-path.ts';

/** Each leads to the list that it counts. The notes account for gateways that are neither online nor offline. */
export function Counters({ site, fleet }: { site: SiteFilter; fleet: FleetSummary }): ReactNode {
  const { gateways, sensors, lastSeenAt } = fleet;
  const intl = useIntl();
  const pathTo = usePathTo();
  const rules = useRuleSummary(site.siteId).data;
  const noteOf = (id: MessageId, count = 0): string =>
    count > 0 ? intl.formatMessage({ id }, { count }) : '';
  const gatewaysThatAre = (presence: string): string =>
    listPath(pathTo('gateways'), site, { presence, status: 'active' });

  return (
    <Card>
      <ul className={styles.counters} aria-label={intl.formatMessage({ id: 'overview.counters' })}>
        <Counter
          label="overview.count.gateways"
          to={listPath(pathTo('gateways'), site)}
          notes={[
            noteOf('overview.note.waiting', gateways.waiting),
            noteOf('overview.note.inactive', gateways.inactive),
          ]}
        >
          <FormattedNumber value={gateways.total} />
        </Counter>
        <Counter
          label="overview.count.online"
          to={gatewaysThatAre('online')}
          notes={[noteOf('overview.note.notReporting', gateways.notReporting)]}
        >
          <FormattedNumber value={gateways.online} />
        </Counter>
        <Counter
          label="overview.count.offline"
          to={gatewaysThatAre('offline')}
          isWarning={gateways.offline > 0}
        >
          <FormattedNumber value={gateways.offline} />
          {gateways.offline > 0 && <Unplug />}
        </Counter>
        <Counter
          label="overview.count.rules"
          to={listPath(pathTo('rules'), site)}
          notes={[noteOf('overview.note.firing', rules?.firing)]}
        >
          {rules ? <FormattedNumber value={rules.total} /> : NO_VALUE}
        </Counter>
        <Counter label="overview.count.sensors" to={listPath(pathTo('sensors'), site)}>
          <FormattedNumber value={sensors.total} />
        </Counter>
        <Counter label="overview.count.updated" to={listPath(pathTo('telemetry'), site)}>
          {lastSeenAt ? <TimeAgo at={lastSeenAt} /> : NO_VALUE}
        </Counter>
      </ul>
    </Card>
  );
}

interface CounterProps {
  label: MessageId;
  to: string;
  notes?: string[];
  isWarning?: boolean;
  children: ReactNode;
}

function Counter({ label, to, notes = [], isWarning, children }: CounterProps): ReactNode {
  return (
    <li>
      <Link to={to} className={styles.counter} data-warning={isWarning || undefined}>
        <div className={styles.label}>
          <FormattedMessage id={label} />
        </div>
        <div className={styles.figure}>{children}</div>
        <div className={styles.note}>{notes.filter(Boolean).join(' · ')}</div>
      </Link>
    </li>
  );
}
