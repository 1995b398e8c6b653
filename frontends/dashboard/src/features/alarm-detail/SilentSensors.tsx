import type { AlarmEvidence } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Card, Section, TextLink } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import styles from './AlarmPage.module.css';

/** The sensors that a dead gateway took with it. They raise no alarms of their own. */
export function SilentSensors({ sensors }: { sensors: AlarmEvidence['silentSensors'] }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <Section title={intl.formatMessage({ id: 'alarm.silentSensors' }, { count: sensors.length })}>
      <Card>
        <ul className={styles.sensors}>
          {sensors.map(({ id, name }) => (
            <li key={id}>
              <TextLink to={pathTo('sensor', { id })}>{name}</TextLink>
            </li>
          ))}
        </ul>
      </Card>
    </Section>
  );
}
