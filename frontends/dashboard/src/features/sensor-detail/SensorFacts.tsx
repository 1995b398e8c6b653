import { readingKind, type Sensor, silenceLimitSeconds } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import {
  Card,
  CellDetail,
  type Fact,
  FactList,
  formatDuration,
  Section,
  TextLink,
  TimeAgo,
} from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { NO_VALUE, useReadingFormat } from '../readings/reading-format.ts';
import { BatteryLevel } from '../sensors/BatteryLevel.tsx';
import type { SensorSummary } from '../sensors/sensor-summary.ts';
import styles from './SensorFacts.module.css';

export function SensorFacts({ sensor, summary }: { sensor: Sensor; summary: SensorSummary }): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const pathTo = usePathTo();
  const { heardAt, batteryPercent, linkQuality } = summary;
  const exact = (value: number): string => intl.formatNumber(value, { maximumFractionDigits: 12 });

  // A wired sensor has neither.
  const radioFacts: Fact[] = [];
  if (batteryPercent !== undefined) {
    radioFacts.push({
      label: format.label('BatteryPercentage'),
      value: <BatteryLevel percent={batteryPercent} />,
    });
  }
  if (linkQuality !== undefined) {
    const value = `${exact(linkQuality)} / ${readingKind('LinkQuality').max}`;
    radioFacts.push({ label: format.label('LinkQuality'), value });
  }

  const facts: Fact[] = [
    {
      label: intl.formatMessage({ id: 'sensor.gateway' }),
      value: <TextLink to={pathTo('gateway', { id: sensor.gatewayId })}>{sensor.gatewayName}</TextLink>,
    },
    {
      label: intl.formatMessage({ id: 'sensors.category' }),
      value: sensor.category ? format.category(sensor.category) : NO_VALUE,
    },
    { label: intl.formatMessage({ id: 'sensor.key' }), value: <code>{sensor.key}</code> },
    {
      label: intl.formatMessage({ id: 'sensor.lastSeen' }),
      value: heardAt ? <TimeAgo at={heardAt} /> : NO_VALUE,
    },
    ...radioFacts,
    { label: intl.formatMessage({ id: 'sensor.interval' }), value: <Interval sensor={sensor} /> },
    ...sensor.calibrations.map(({ kind, scale, offset }) => ({
      label: intl.formatMessage({ id: 'calibration.of' }, { label: format.label(kind) }),
      value: `× ${exact(scale)} ${offset < 0 ? '−' : '+'} ${exact(Math.abs(offset))}`,
    })),
  ];

  return (
    <Section title={intl.formatMessage({ id: 'sensor.details' })}>
      <Card>
        <div className={styles.facts}>
          <FactList facts={facts} />
        </div>
      </Card>
    </Section>
  );
}

function Interval({ sensor: { expectedIntervalSeconds, hasOwnInterval } }: { sensor: Sensor }): ReactNode {
  const intl = useIntl();
  const duration = formatDuration(intl, expectedIntervalSeconds * 1000);
  return (
    <>
      {hasOwnInterval ? duration : intl.formatMessage({ id: 'sensor.interval.isDefault' }, { duration })}
      <CellDetail>
        <FormattedMessage
          id="sensor.interval.staleAfter"
          values={{ duration: formatDuration(intl, silenceLimitSeconds(expectedIntervalSeconds) * 1000) }}
        />
      </CellDetail>
    </>
  );
}
