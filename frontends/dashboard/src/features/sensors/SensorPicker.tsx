import type { Sensor } from '@valvur/contracts';
import { errorMessageOf, useListPage } from '@valvur/sdk/panel';
import { ComboBox, type Option } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useSensor, useSensorPage } from './sensor-queries.ts';

const SENSORS_OFFERED = 20;

interface SensorPickerProps {
  /** A sensor's id. `useSensor` gives the rest of it. */
  value: string | undefined;
  onChange: (sensor: Sensor | undefined) => void;
  /** Offers only this gateway's. Without it, each sensor is named with its gateway. */
  gatewayId?: string;
  /** Offers only those that can be switched. */
  switchable?: true;
  exceptId?: string;
  label?: string;
  placeholder?: string;
  description?: string;
  isDisabled?: boolean;
  error?: string;
}

/** Finds one sensor in a fleet of any size: the server searches. */
export function SensorPicker(props: SensorPickerProps): ReactNode {
  const { value, onChange, gatewayId, switchable, exceptId, label, placeholder, error, ...field } = props;
  const intl = useIntl();
  const [search, setSearch] = useState('');
  const [picked, setPicked] = useState<Sensor>();
  const found = useListPage(
    useSensorPage({ gatewayId, switchable, search: search || undefined, limit: SENSORS_OFFERED }),
  );
  const offered = found.data?.items.filter(({ id }) => id !== exceptId) ?? [];
  // A sensor that came from the address or from the page around the form has only its id.
  const given = useSensor(value === picked?.id ? undefined : value);
  const chosen = value === picked?.id ? picked : given.data;
  const failure = found.error ?? given.error;

  function optionOf({ id, name, gatewayName }: Sensor): Option {
    return { id, label: gatewayId ? name : `${name} · ${gatewayName}` };
  }

  function choose(option: Option | undefined): void {
    const sensor = offered.find(({ id }) => id === option?.id);
    if (sensor) setPicked(sensor);
    onChange(sensor);
  }

  return (
    <ComboBox
      {...field}
      label={label ?? intl.formatMessage({ id: 'rule.sensor' })}
      placeholder={placeholder ?? intl.formatMessage({ id: 'form.search' })}
      options={offered.map(optionOf)}
      value={chosen && optionOf(chosen)}
      onChange={choose}
      onSearch={setSearch}
      isLoading={found.isBusy}
      isPartial={Boolean(found.data?.nextCursor)}
      error={failure ? intl.formatMessage({ id: errorMessageOf(failure) }) : error}
    />
  );
}
