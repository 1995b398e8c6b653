import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  CalendarCell,
  CalendarGrid,
  Heading,
  RangeCalendar as AriaRangeCalendar,
} from 'react-aria-components';
import { Button } from '../buttons/Button.tsx';
import styles from './RangeCalendar.module.css';

/** The month that a `DateRangeField` opens. */
export function RangeCalendar(): ReactNode {
  return (
    <AriaRangeCalendar className={styles.calendar}>
      <div className={styles.header}>
        <Button slot="previous" variant="quiet" icon={ChevronLeft} />
        <Heading />
        <Button slot="next" variant="quiet" icon={ChevronRight} />
      </div>
      <CalendarGrid className={styles.grid} weekdayStyle="short">
        {(date) => <CalendarCell className={styles.day} date={date} />}
      </CalendarGrid>
    </AriaRangeCalendar>
  );
}
