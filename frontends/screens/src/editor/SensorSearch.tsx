import { MAX_SCREEN_SENSORS, sensorRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { errorMessageOf, useListPage } from '@valvur/sdk/panel';
import { ComboBox, type Option } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import type { ChosenSensor } from './screen-draft.ts';

/** As many as a screen holds, so that those already chosen never crowd out the rest. */
const SENSORS_FETCHED = MAX_SCREEN_SENSORS;

interface SensorSearchProps {
  chosen: ChosenSensor[];
  error: string | undefined;
  onAdd: (sensor: ChosenSensor) => void;
}

/** Adds a sensor from a fleet of any size: the server searches. */
export function SensorSearch({ chosen, error, onAdd }: SensorSearchProps): ReactNode {
  const intl = useIntl();
  const [search, setSearch] = useState('');
  const [additions, setAdditions] = useState(0);
  const query = { search: search || undefined, limit: SENSORS_FETCHED };
  const found = useListPage(
    useResource(sensorRoutes.listSensors, { query }, { changedBy: ['devices.sensor.'] }),
  );
  const chosenIds = new Set(chosen.map(({ id }) => id));
  const offered = found.data?.items.filter(({ id }) => !chosenIds.has(id)) ?? [];

  function add(option: Option | undefined): void {
    const sensor = offered.find(({ id }) => id === option?.id);
    if (!sensor) return;
    onAdd({ id: sensor.id, name: sensor.name, gatewayName: sensor.gatewayName });
    setAdditions(additions + 1);
    setSearch('');
  }

  return (
    <ComboBox
      // It never holds a value, so only a new one closes its list after a choice.
      key={additions}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- The focus stays where it was, for the next sensor.
      autoFocus={additions > 0}
      label={intl.formatMessage({ id: 'screen.sensors.add' })}
      placeholder={intl.formatMessage({ id: 'screen.sensors.search' })}
      description={intl.formatMessage(
        { id: 'screen.sensors.count' },
        { count: chosen.length, max: MAX_SCREEN_SENSORS },
      )}
      options={offered.map(({ id, name, gatewayName }) => ({ id, label: `${name} · ${gatewayName}` }))}
      value={undefined}
      onChange={add}
      onSearch={setSearch}
      isLoading={found.isBusy}
      isPartial={Boolean(found.data?.nextCursor)}
      isDisabled={chosen.length >= MAX_SCREEN_SENSORS}
      error={found.error ? intl.formatMessage({ id: errorMessageOf(found.error) }) : error}
    />
  );
}
