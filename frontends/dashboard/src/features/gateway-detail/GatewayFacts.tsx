import type { Gateway } from '@valvur/contracts';
import { Card, CellDetail, FactList, formatDuration, Section, TimeAgo, useNow } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { EmptyLine } from '../../lists/EmptyLine.tsx';
import type { MessageId } from '../../locale/messages.ts';
import { NO_VALUE } from '../readings/reading-format.ts';
import { transmissionOf } from './gateway-health.ts';
import styles from './GatewayFacts.module.css';
import { Uptime } from './Uptime.tsx';

/** A label, and a value that is null while it is unknown. */
type Facts = [label: MessageId, value: ReactNode][];

/** How it is doing now. */
export function GatewayVitals({ gateway }: { gateway: Gateway }): ReactNode {
  const { presence, online, lastSeenAt, startedAt } = gateway;
  const intl = useIntl();
  const transmission = transmissionOf(gateway, useNow());
  return (
    <div className={styles.vitals}>
      <FactCard
        facts={[
          ['gateway.presence', intl.formatMessage({ id: `gateway.status.${presence}` })],
          ['gateway.transmission', intl.formatMessage({ id: `gateway.transmission.${transmission}` })],
          ['gateway.lastCommunication', lastSeenAt && <TimeAgo at={lastSeenAt} />],
          ['gateway.uptime', online && startedAt ? <Uptime startedAt={startedAt} /> : null],
        ]}
      />
    </div>
  );
}

/** What users have said of it, and what it says of itself. */
export function GatewayFacts({ gateway }: { gateway: Gateway }): ReactNode {
  const { type, connectionType, lastProblem, bootCount, signalDbm } = gateway;
  const intl = useIntl();
  const interval = formatDuration(intl, gateway.expectedIntervalSeconds * 1000);
  const details: Facts = [
    ['gateway.code', <code key="code">{gateway.code}</code>],
    ['gateway.type', type && intl.formatMessage({ id: `gateway.type.${type}` })],
    ['gateway.status', intl.formatMessage({ id: `gateway.status.${gateway.status}` })],
    ['site.title', gateway.siteName],
    [
      'gateway.connectionType',
      connectionType && intl.formatMessage({ id: `gateway.connectionType.${connectionType}` }),
    ],
    [
      'gateway.interval',
      gateway.hasOwnInterval
        ? interval
        : intl.formatMessage({ id: 'gateway.interval.default' }, { interval }),
    ],
    ['list.added', intl.formatDate(gateway.createdAt, { dateStyle: 'medium', timeStyle: 'short' })],
    ['gateway.lastProblem', lastProblem && <PastProblem {...lastProblem} />],
    ['gateway.id', <code key="id">{gateway.id}</code>],
  ];
  const reported: Facts = [
    ['gateway.module', gateway.module],
    ['gateway.version', gateway.version],
    ['gateway.hostname', gateway.hostname],
    ['gateway.ssid', gateway.ssid],
    ['gateway.signal', signalDbm === null ? null : `${intl.formatNumber(signalDbm)} dBm`],
    ['gateway.ip', gateway.ip],
    ['gateway.ip6Local', gateway.ip6Local],
    ['gateway.ip6Global', gateway.ip6Global],
    ['gateway.webServerMode', gateway.webServerMode],
    ['gateway.bootCount', bootCount === null ? null : intl.formatNumber(bootCount)],
    ['gateway.restartReason', gateway.restartReason],
  ];

  return (
    <div className={styles.columns}>
      <Section title={intl.formatMessage({ id: 'gateway.details' })}>
        <FactCard facts={details} />
      </Section>
      <Section title={intl.formatMessage({ id: 'gateway.reported' })}>
        {reported.some(([, value]) => Boolean(value)) ? (
          <FactCard facts={reported} />
        ) : (
          <Card>
            <EmptyLine id="gateway.reported.none" />
          </Card>
        )}
      </Section>
    </div>
  );
}

function PastProblem({ reason, at }: NonNullable<Gateway['lastProblem']>): ReactNode {
  return (
    <>
      <FormattedMessage id={`problem.${reason}`} />
      <CellDetail>
        <TimeAgo at={at} />
      </CellDetail>
    </>
  );
}

function FactCard({ facts }: { facts: Facts }): ReactNode {
  const intl = useIntl();
  return (
    <Card>
      <FactList
        facts={facts.map(([id, value]) => ({ label: intl.formatMessage({ id }), value: value || NO_VALUE }))}
      />
    </Card>
  );
}
