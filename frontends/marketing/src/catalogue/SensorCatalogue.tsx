import { SensorIcon } from '@valvur/ui/sensor-icon';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Section } from '../layout/Section.tsx';
import styles from './SensorCatalogue.module.css';

const GROUPS = [
  ['environment', ['temperature', 'humidity', 'pressure', 'air-quality']],
  ['security', ['smoke', 'gas', 'motion', 'door-window']],
  ['energy', ['voltage', 'energy-meter', 'smart-switch']],
  ['water', ['water-leak', 'level']],
  ['other', ['light', 'vibration', 'sound-level', 'ultrasonic-distance', 'soil-moisture']],
] as const;

export function SensorCatalogue(): ReactNode {
  const intl = useIntl();
  return (
    <Section id="sensors" title="sensors.title" lead="sensors.lead">
      <div className={styles.catalogue}>
        {GROUPS.map(([group, types]) => (
          <div key={group} className={styles.group}>
            <h3>
              <FormattedMessage id={`sensorGroup.${group}`} />
            </h3>
            <ul className={styles.chips}>
              {types.map((type) => {
                const name = intl.formatMessage({ id: `sensorType.${type}` });
                return (
                  <li key={type}>
                    <span aria-hidden className={styles.icon}>
                      <SensorIcon type={type} label={name} />
                    </span>
                    {name}
                  </li>
                );
              })}
            </ul>
          </div>
        ))}
      </div>
    </Section>
  );
}
