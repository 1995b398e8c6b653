import { Button } from '@valvur/ui';
import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import styles from './Editor.module.css';
import { type ChosenSensor, moved } from './screen-draft.ts';

interface SensorOrderProps {
  sensors: ChosenSensor[];
  /** Without it, the list is only shown. */
  onChange?: (sensors: ChosenSensor[]) => void;
}

export function SensorOrder({ sensors, onChange }: SensorOrderProps): ReactNode {
  const intl = useIntl();
  const [announcement, setAnnouncement] = useState('');
  if (sensors.length === 0) return null;

  // The buttons at either end stay enabled: a disabled one would drop the keyboard's focus.
  function move(sensor: ChosenSensor, from: number, to: number): void {
    const ordered = moved(sensors, from, to);
    onChange?.(ordered);
    const place = { name: sensor.name, position: ordered.indexOf(sensor) + 1, count: ordered.length };
    setAnnouncement(intl.formatMessage({ id: 'order.moved' }, place));
  }

  return (
    <div>
      <ol className={styles.order} aria-label={intl.formatMessage({ id: 'order.label' })}>
        {sensors.map((sensor, index) => {
          const name = `${sensor.name} · ${sensor.gatewayName}`;
          return (
            <li key={sensor.id}>
              <span className={styles.position}>{index + 1}</span>
              <span className={styles.sensor}>
                {sensor.name} <small>{sensor.gatewayName}</small>
              </span>
              {onChange && (
                <>
                  <Button
                    variant="quiet"
                    icon={ArrowUp}
                    aria-label={intl.formatMessage({ id: 'order.up' }, { name })}
                    onPress={() => move(sensor, index, index - 1)}
                  />
                  <Button
                    variant="quiet"
                    icon={ArrowDown}
                    aria-label={intl.formatMessage({ id: 'order.down' }, { name })}
                    onPress={() => move(sensor, index, index + 1)}
                  />
                  <Button
                    variant="quiet"
                    icon={X}
                    aria-label={intl.formatMessage({ id: 'order.remove' }, { name })}
                    onPress={() => onChange(sensors.toSpliced(index, 1))}
                  />
                </>
              )}
            </li>
          );
        })}
      </ol>
      <output className={styles.announcement}>{announcement}</output>
    </div>
  );
}
