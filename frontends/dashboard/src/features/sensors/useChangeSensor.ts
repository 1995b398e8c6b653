import { type ChangeSensor, type Sensor, sensorRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { useAnnounceChange } from '@valvur/sdk/panel';
import { useIntl } from 'react-intl';

interface SensorChange {
  isPending: boolean;
  error: Error | null;
  send: (body: ChangeSensor, onSaved?: () => void) => void;
}

/** Saves some of a sensor's fields, and says so. */
export function useChangeSensor({ id }: Pick<Sensor, 'id'>): SensorChange {
  const intl = useIntl();
  const { mutateAsync, isPending, error } = useCommand(sensorRoutes.changeSensor);
  const announce = useAnnounceChange();

  function send(body: ChangeSensor, onSaved?: () => void): void {
    // A promise outlives the component, which the change itself may remove. A refusal shows through `error`.
    mutateAsync({ params: { id }, body }).then(
      ({ name }) => {
        announce(intl.formatMessage({ id: 'sensor.saved' }, { name }));
        onSaved?.();
      },
      () => {},
    );
  }

  return { isPending, error, send };
}
