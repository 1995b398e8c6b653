import type { GatewayCommand } from '@valvur/contracts';
import type { IntlShape } from 'react-intl';

/** Such as `Turn on: Heater` or `Restart`. */
export function commandInWords(intl: IntlShape, { type, on, sensorName }: GatewayCommand): string {
  if (type !== 'switch') return intl.formatMessage({ id: `command.type.${type}` });
  const action = intl.formatMessage({ id: on ? 'command.turnOn' : 'command.turnOff' });
  return sensorName ? intl.formatMessage({ id: 'command.onSensor' }, { action, name: sensorName }) : action;
}
