import { CalendarDays, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, DateInput, DateSegment, Dialog, Group, Popover } from 'react-aria-components';
import list from '../overlays/PopoverList.module.css';
import styles from './DateControl.module.css';
import field from './Field.module.css';

interface DateControlProps {
  /** One `DayInput`, or a range's two. */
  children: ReactNode;
  clearLabel: string;
  /** Absent while there is nothing to clear. */
  onClear: (() => void) | undefined;
}

/** The box of a date field: what is typed, and the buttons that clear it and open its calendar. */
export function DateControl({ children, clearLabel, onClear }: DateControlProps): ReactNode {
  return (
    <Group className={field.control}>
      <div className={styles.days}>{children}</div>
      {onClear && (
        <Button slot={null} className={field.inlineButton} aria-label={clearLabel} onPress={onClear}>
          <X />
        </Button>
      )}
      <Button className={field.inlineButton}>
        <CalendarDays />
      </Button>
    </Group>
  );
}

export function DayInput({ slot }: { slot?: 'start' | 'end' }): ReactNode {
  return (
    <DateInput slot={slot}>
      {(segment) => <DateSegment className={styles.segment} segment={segment} />}
    </DateInput>
  );
}

export function CalendarPopover({ children }: { children: ReactNode }): ReactNode {
  return (
    <Popover className={list.popover} placement="bottom end" offset={4}>
      <Dialog className={styles.dialog}>{children}</Dialog>
    </Popover>
  );
}
