import type { Gateway } from '@valvur/contracts';
import { Card } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, FormattedNumber } from 'react-intl';
import { presenceOf } from '../gateways/GatewayStatus.tsx';
import { NO_VALUE } from '../readings/reading-format.ts';
import { useAllRules } from '../rules/rule-queries.ts';
import styles from './Counters.module.css';

export function Counters({ gateways }: { gateways: Gateway[] }): ReactNode {
  const byPresence = Object.groupBy(gateways, presenceOf);
  const counters = [
    { name: 'gateways', count: gateways.length },
    { name: 'online', count: byPresence.online?.length ?? 0 },
    { name: 'offline', count: byPresence.offline?.length ?? 0 },
    { name: 'sensors', count: gateways.reduce((sum, { sensorCount }) => sum + sensorCount, 0) },
    { name: 'rules', count: useAllRules({}).data?.length },
  ] as const;

  return (
    <Card>
      <dl className={styles.counters}>
        {counters.map(({ name, count }) => (
          <div
            key={name}
            className={styles.counter}
            data-warning={(name === 'offline' && count > 0) || undefined}
          >
            <dt>
              <FormattedMessage id={`overview.count.${name}`} />
            </dt>
            <dd>{count === undefined ? NO_VALUE : <FormattedNumber value={count} />}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
