import type { Sensor } from '@valvur/contracts';
import { useCan } from '@valvur/sdk';
import { ErrorNotice } from '@valvur/sdk/panel';
import { Button } from '@valvur/ui';
import { Power, PowerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { CommandStateBadge } from './CommandStateBadge.tsx';
import styles from './SwitchControl.module.css';
import { useSendCommand } from './useSendCommand.ts';

interface SwitchControlProps {
  sensor: Pick<Sensor, 'id' | 'name' | 'switchable'>;
  /** Its latest `Switch` reading. */
  value: number | undefined;
}

/**
 * Offers the state that a relay or plug is not in, or both if it has reported neither. It keeps no state of its
 * own, so nothing looks switched before the device says so. Absent where it could not be used.
 */
export function SwitchControl({ sensor, value }: SwitchControlProps): ReactNode {
  const intl = useIntl();
  const { send, command, isPending, error } = useSendCommand();
  if (!useCan('commands:send') || !sensor.switchable) return null;
  const offered = value === undefined ? [true, false] : [value === 0];

  return (
    <div className={styles.control}>
      {offered.map((on, place) => {
        const action = intl.formatMessage({ id: on ? 'command.turnOn' : 'command.turnOff' });
        return (
          // Keyed by place, the button keeps the focus when the device's report turns it round.
          <Button
            key={place}
            icon={on ? Power : PowerOff}
            aria-label={intl.formatMessage({ id: 'command.onSensor' }, { action, name: sensor.name })}
            isPending={isPending}
            onPress={() => send({ type: 'switch', sensorId: sensor.id, on })}
          >
            {action}
          </Button>
        );
      })}
      <output>{command && <CommandStateBadge state={command.state} />}</output>
      <ErrorNotice error={error} />
    </div>
  );
}
