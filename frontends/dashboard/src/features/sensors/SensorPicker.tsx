import type { Sensor } from '@valvur/contracts';
import { ComboBox } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { errorMessageOf } from '../../loading/error-message.ts';
import type { Loadable } from '../../loading/Loaded.tsx';

interface SensorPickerProps {
  /** One gateway's. They are few enough to search here, and the caller needs them all for their kinds. */
  sensors: Loadable<Sensor[]>;
  value: string | undefined;
  onChange: (sensor: Sensor | undefined) => void;
  placeholder: string;
  isDisabled: boolean;
  error?: string;
}

export function SensorPicker({ sensors, value, onChange, error, ...field }: SensorPickerProps): ReactNode {
  const intl = useIntl();
  const options = sensors.data?.map(({ id, name }) => ({ id, label: name })) ?? [];
  return (
    <ComboBox
      {...field}
      label={intl.formatMessage({ id: 'rule.sensor' })}
      options={options}
      value={options.find(({ id }) => id === value)}
      onChange={(option) => onChange(sensors.data?.find(({ id }) => id === option?.id))}
      isLoading={!sensors.data && !sensors.error}
      error={sensors.error ? intl.formatMessage({ id: errorMessageOf(sensors.error) }) : error}
    />
  );
}
