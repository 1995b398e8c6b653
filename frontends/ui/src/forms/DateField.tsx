import { type CalendarDate, parseDate } from '@internationalized/date';
import { type ReactNode, useState } from 'react';
import { DatePicker } from 'react-aria-components';
import { useIntl } from 'react-intl';
import { EARLIEST_YEAR } from '../time/date-range.ts';
import { DayCalendar } from './Calendar.tsx';
import { CalendarPopover, DateControl, DayInput } from './DateControl.tsx';
import field from './Field.module.css';
import { FieldFrame, type FieldProps } from './FieldFrame.tsx';

interface DateFieldProps extends FieldProps {
  /** As `YYYY-MM-DD`. */
  value: string | undefined;
  /** Never called with a year that is half typed. */
  onChange: (day: string | undefined) => void;
}

/** One day, typed or picked. */
export function DateField({ value, onChange, ...frame }: DateFieldProps): ReactNode {
  const intl = useIntl();
  const [draft, setDraft] = useState(() => dayOf(value));
  const [seen, setSeen] = useState(value);
  if (value !== seen) {
    setSeen(value);
    setDraft(dayOf(value));
  }

  function change(day: CalendarDate | null): void {
    setDraft(day);
    if (!isTooEarly(day)) onChange(day?.toString());
  }

  const error = isTooEarly(draft)
    ? intl.formatMessage({ id: 'ui.date.invalid' }, { year: String(EARLIEST_YEAR) })
    : frame.error;

  return (
    <DatePicker
      className={field.field}
      value={draft}
      onChange={change}
      shouldForceLeadingZeros
      validationBehavior="aria"
      isInvalid={error !== undefined}
    >
      <FieldFrame {...frame} error={error}>
        <DateControl
          clearLabel={intl.formatMessage({ id: 'ui.date.clear' }, { label: frame.label })}
          onClear={draft ? () => change(null) : undefined}
        >
          <DayInput />
        </DateControl>
      </FieldFrame>
      <CalendarPopover>
        <DayCalendar />
      </CalendarPopover>
    </DatePicker>
  );
}

function dayOf(text: string | undefined): CalendarDate | null {
  return text ? parseDate(text) : null;
}

function isTooEarly(day: CalendarDate | null): boolean {
  return day !== null && day.year < EARLIEST_YEAR;
}
