import { type ReactNode, useMemo } from 'react';
import { ComboBox } from './ComboBox.tsx';
import type { FieldProps } from './FieldFrame.tsx';
import type { Option } from './option.ts';

interface TimeZoneSelectProps extends FieldProps {
  value: string | undefined;
  onChange: (timeZone: string | undefined) => void;
  placeholder?: string;
}

/** One of the IANA zones that the browser knows. */
export function TimeZoneSelect({ value, onChange, ...props }: TimeZoneSelectProps): ReactNode {
  const options = useMemo(
    () => [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])].map(optionOf),
    [],
  );
  return (
    <ComboBox
      {...props}
      options={options}
      value={value === undefined ? undefined : optionOf(value)}
      onChange={(option) => onChange(option?.id)}
    />
  );
}

function optionOf(timeZone: string): Option {
  return { id: timeZone, label: timeZone.replaceAll('_', ' ') };
}
