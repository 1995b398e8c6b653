import { type CalendarDate, parseDate } from '@internationalized/date';
import { CalendarDays, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  Button,
  DateInput,
  DateRangePicker,
  DateSegment,
  Dialog,
  Group,
  Popover,
  type RangeValue,
} from 'react-aria-components';
import { useIntl } from 'react-intl';
import list from '../overlays/PopoverList.module.css';
import { type DateRange, dateRangeOf, EARLIEST_YEAR } from '../time/date-range.ts';
import styles from './DateRangeField.module.css';
import field from './Field.module.css';
import { FieldFrame, type FieldProps } from './FieldFrame.tsx';
import { RangeCalendar } from './RangeCalendar.tsx';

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
        <Group className={field.control}>
          <div className={styles.days}>
            <Day slot="start" />
            <span aria-hidden>–</span>
            <Day slot="end" />
          </div>
          {draft && (
            <Button
              slot={null}
              className={field.inlineButton}
              aria-label={intl.formatMessage({ id: 'ui.dates.clear' })}
              onPress={() => change(null)}
            >
              <X />
            </Button>
          )}
          <Button className={field.inlineButton}>
            <CalendarDays />
          </Button>
        </Group>
      </FieldFrame>
      <Popover className={list.popover} placement="bottom end" offset={4}>
        <Dialog className={styles.dialog}>
          <RangeCalendar />
        </Dialog>
      </Popover>
    </DateRangePicker>
  );
}

function Day({ slot }: { slot: 'start' | 'end' }): ReactNode {
  return (
    <DateInput slot={slot}>
      {(segment) => <DateSegment className={styles.segment} segment={segment} />}
    </DateInput>
  );
}

function daysOf(range: DateRange | undefined): Days {
  return range ? { start: parseDate(range.start), end: parseDate(range.end) } : null;
}

function rangeOf(days: Days): DateRange | undefined {
  return dateRangeOf(days?.start.toString(), days?.end.toString());
}
