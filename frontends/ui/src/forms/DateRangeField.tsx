import { type CalendarDate, parseDate } from '@internationalized/date';
import { type ReactNode, useState } from 'react';
import { DateRangePicker, type RangeValue } from 'react-aria-components';
import { useIntl } from 'react-intl';
import { type DateRange, dateRangeOf, EARLIEST_YEAR } from '../time/date-range.ts';
import { DayRangeCalendar } from './Calendar.tsx';
import { CalendarPopover, DateControl, DayInput } from './DateControl.tsx';
import field from './Field.module.css';
import { FieldFrame, type FieldProps } from './FieldFrame.tsx';

type Days = RangeValue<CalendarDate> | null;

interface DateRangeFieldProps extends FieldProps {
  value: DateRange | undefined;
  /** Never called with a range that is half typed or out of order. */
  onChange: (range: DateRange | undefined) => void;
}

/** Whole days, typed or picked. `instantsOf` turns them into the times that the API takes. */
export function DateRangeField({ value, onChange, ...frame }: DateRangeFieldProps): ReactNode {
  const intl = useIntl();
  const [draft, setDraft] = useState(() => daysOf(value));
  const [seen, setSeen] = useState(value);
  if (value?.start !== seen?.start || value?.end !== seen?.end) {
    setSeen(value);
    setDraft(daysOf(value));
  }

  function change(days: Days): void {
    setDraft(days);
    if (!days || rangeOf(days)) onChange(rangeOf(days));
  }

  const ownError =
    draft && !rangeOf(draft)
      ? intl.formatMessage({ id: 'ui.dates.invalid' }, { year: String(EARLIEST_YEAR) })
      : undefined;
  const error = frame.error ?? ownError;

  return (
    <DateRangePicker
      className={field.field}
      data-wide
      value={draft}
      onChange={change}
      shouldForceLeadingZeros
      validationBehavior="aria"
      isInvalid={error !== undefined}
    >
      <FieldFrame {...frame} error={error}>
        <DateControl
          clearLabel={intl.formatMessage({ id: 'ui.dates.clear' })}
          onClear={draft ? () => change(null) : undefined}
        >
          <DayInput slot="start" />
          <span aria-hidden>–</span>
          <DayInput slot="end" />
        </DateControl>
      </FieldFrame>
      <CalendarPopover>
        <DayRangeCalendar />
      </CalendarPopover>
    </DateRangePicker>
  );
}

function daysOf(range: DateRange | undefined): Days {
  return range ? { start: parseDate(range.start), end: parseDate(range.end) } : null;
}

function rangeOf(days: Days): DateRange | undefined {
  return dateRangeOf(days?.start.toString(), days?.end.toString());
}
