import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Calendar, CalendarCell, CalendarGrid, Heading, RangeCalendar } from 'react-aria-components';
import { Button } from '../buttons/Button.tsx';
import styles from './Calendar.module.css';

/** The month that a `DateField` opens. */
export function DayCalendar(): ReactNode {
  return (
    <Calendar className={styles.calendar} data-single>
      <Month />
    </Calendar>
  );
}

/** The month that a `DateRangeField` opens. */
export function DayRangeCalendar(): ReactNode {
  return (
    <RangeCalendar className={styles.calendar}>
      <Month />
    </RangeCalendar>
  );
}

function Month(): ReactNode {
  return (
    <>
      <div className={styles.header}>
        <Button slot="previous" variant="quiet" icon={ChevronLeft} />
        <Heading />
        <Button slot="next" variant="quiet" icon={ChevronRight} />
      </div>
      <CalendarGrid className={styles.grid} weekdayStyle="short">
        {(date) => <CalendarCell className={styles.day} date={date} />}
      </CalendarGrid>
    </>
  );
}
