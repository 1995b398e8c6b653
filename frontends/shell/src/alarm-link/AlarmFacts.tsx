import { type Alarm, readingKind } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { type Fact, FactList } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import styles from './AlarmFacts.module.css';

const EXACT_DIGITS = 6;

/** What happened, where and when. */
export function AlarmFacts({ alarm }: { alarm: Alarm }): ReactNode {
  const { kind, value, condition, severity, sensorName, gatewayName, siteName, firedAt } = alarm;
  const intl = useIntl();
  const language = useLanguage();

  function finding(): Fact {
    if (kind === null || value === null || condition.type === 'no_data') {
      return {
        label: intl.formatMessage({ id: 'alarmLink.what' }),
        value: intl.formatMessage({ id: sensorName === null ? 'alarmLink.offline' : 'alarmLink.silent' }),
      };
    }
    const { label, states, unit } = readingKind(kind);
    const number = intl.formatNumber(value, { maximumFractionDigits: EXACT_DIGITS });
    return { label: label[language], value: states?.[value]?.[language] ?? `${number} ${unit}` };
  }

  const facts: Fact[] = [
    finding(),
    {
      label: intl.formatMessage({ id: 'alarmLink.severity' }),
      value: intl.formatMessage({ id: `alarmLink.severity.${severity}` }),
    },
    {
      label: intl.formatMessage({ id: 'alarmLink.where' }),
      value: [sensorName, gatewayName, siteName].filter(Boolean).join(' · '),
    },
    {
      label: intl.formatMessage({ id: 'alarmLink.firedAt' }),
      value: intl.formatDate(firedAt, { dateStyle: 'medium', timeStyle: 'short' }),
    },
  ];
  return (
    <div className={styles.facts}>
      <FactList facts={facts} />
    </div>
  );
}
