import type { Sensor } from '@valvur/contracts';
import { DateRangeField, dateRangeOf, FilterBar, Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { choiceFilter } from '../../lists/choice-filter.ts';
import type { Loadable } from '../../loading/Loaded.tsx';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { sortKinds } from '../readings/kinds.ts';
import { useReadingFormat } from '../readings/reading-format.ts';
import { SensorPicker } from '../sensors/SensorPicker.tsx';
import type { TelemetryView } from './telemetry-view.ts';

interface TelemetryFilterBarProps {
  view: TelemetryView;
  sensors: Loadable<Sensor[]>;
}

export function TelemetryFilterBar({ view, sensors }: TelemetryFilterBarProps): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const { gatewayId, sensorId, kind, start, end } = view.values;
  const inScope = sensors.data?.filter(({ id }) => !sensorId || id === sensorId) ?? [];

  function chooseSensor(sensor: Sensor | undefined): void {
    const keepsKind = !sensor || sensor.kinds.some((reported) => reported === kind);
    view.change({ sensorId: sensor?.id, kind: keepsKind ? kind : undefined });
  }

  return (
    <FilterBar>
      <GatewayPicker
        value={gatewayId}
        onChange={(id) => view.change({ gatewayId: id, sensorId: undefined, kind: undefined })}
      />
      <SensorPicker
        sensors={sensors}
        placeholder={intl.formatMessage({ id: 'filter.allSensors' })}
        isDisabled={!gatewayId}
        value={sensorId}
        onChange={chooseSensor}
      />
      <Select
        label={intl.formatMessage({ id: 'rule.kind' })}
        isDisabled={!gatewayId}
        {...choiceFilter({
          ids: sortKinds([...new Set(inScope.flatMap(({ kinds }) => kinds))]),
          labelOf: (id) => format.label(id),
          allLabel: intl.formatMessage({ id: 'filter.allKinds' }),
          value: kind,
          onChange: (id) => view.change({ kind: id }),
        })}
      />
      <DateRangeField
        label={intl.formatMessage({ id: 'telemetry.dates' })}
        value={dateRangeOf(start, end)}
        onChange={(range) => view.change({ start: range?.start, end: range?.end })}
      />
    </FilterBar>
  );
}
