import { READING_KINDS, type Sensor, SENSOR_CATEGORIES } from '@valvur/contracts';
import { choiceFilter } from '@valvur/sdk/panel';
import { sortKinds } from '@valvur/sdk/sensors';
import { ComboBox, DateField, FilterBar, Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { useReadingFormat } from '../readings/reading-format.ts';
import { useSensor } from '../sensors/sensor-queries.ts';
import { SensorPicker } from '../sensors/SensorPicker.tsx';
import { SiteFilter } from '../site-filter/SiteFilter.tsx';
import { areDaysInOrder, type TelemetryView } from './telemetry-view.ts';

export function TelemetryFilterBar({ view: { values, change } }: { view: TelemetryView }): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const { gatewayId, sensorId, kind } = values;
  const kinds = sortKinds(useSensor(sensorId).data?.kinds ?? [...READING_KINDS.keys()]);
  const all = intl.formatMessage({ id: 'filter.all' });

  function chooseSensor(sensor: Sensor | undefined): void {
    const keepsKind = !sensor || sensor.kinds.some((reported) => reported === kind);
    change({ sensorId: sensor?.id, kind: keepsKind ? kind : undefined });
  }

  return (
    <FilterBar isGrid>
      <DateField
        label={intl.formatMessage({ id: 'telemetry.start' })}
        value={values.start}
        onChange={(start) => change({ start })}
      />
      <DateField
        label={intl.formatMessage({ id: 'telemetry.end' })}
        value={values.end}
        error={areDaysInOrder(values) ? undefined : intl.formatMessage({ id: 'telemetry.end.beforeStart' })}
        onChange={(end) => change({ end })}
      />
      <SiteFilter showsLabel value={values.siteId} onChange={(siteId) => change({ siteId })} />
      <GatewayPicker
        isOptional
        value={gatewayId}
        onChange={(id) => change({ gatewayId: id, sensorId: undefined })}
      />
      <SensorPicker
        label={intl.formatMessage({ id: 'telemetry.device' })}
        placeholder={all}
        gatewayId={gatewayId}
        value={sensorId}
        onChange={chooseSensor}
      />
      <ComboBox
        label={intl.formatMessage({ id: 'telemetry.kind' })}
        placeholder={intl.formatMessage({ id: 'filter.allKinds' })}
        options={kinds.map((id) => ({ id, label: format.label(id) }))}
        value={kind ? { id: kind, label: format.label(kind) } : undefined}
        onChange={(option) => change({ kind: option?.id })}
      />
      <Select
        label={intl.formatMessage({ id: 'telemetry.type' })}
        {...choiceFilter({
          ids: SENSOR_CATEGORIES,
          labelOf: (category) => format.category(category),
          allLabel: all,
          value: values.category,
          onChange: (category) => change({ category }),
        })}
      />
      <Select
        label={intl.formatMessage({ id: 'telemetry.action' })}
        {...choiceFilter({
          ids: ['report', 'test'],
          labelOf: (action) => intl.formatMessage({ id: `telemetry.action.${action}` }),
          allLabel: all,
          value: values.action,
          onChange: (action) => change({ action }),
        })}
      />
      <Select
        label={intl.formatMessage({ id: 'telemetry.status' })}
        {...choiceFilter({
          ids: ['accepted', 'rejected'],
          labelOf: (status) => intl.formatMessage({ id: `telemetry.status.${status}` }),
          allLabel: all,
          value: values.status,
          onChange: (status) => change({ status }),
        })}
      />
    </FilterBar>
  );
}
