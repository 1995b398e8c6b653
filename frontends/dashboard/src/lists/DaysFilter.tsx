import { DateRangeField, dateRangeOf } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

interface Days {
  start?: string;
  end?: string;
}

/** Narrows a list to the days that its address holds as `start` and `end`. */
export function DaysFilter({ value, onChange }: { value: Days; onChange: (days: Days) => void }): ReactNode {
  const intl = useIntl();
  return (
    <DateRangeField
      isLabelHidden
      label={intl.formatMessage({ id: 'telemetry.dates' })}
      value={dateRangeOf(value.start, value.end)}
      onChange={(range) => onChange({ start: range?.start, end: range?.end })}
    />
  );
}
