import { parseTime } from '@internationalized/date';
import type { ReactNode } from 'react';
import { Group, TimeField as AriaTimeField } from 'react-aria-components';
import control from './DateControl.module.css';
import { DayInput } from './DateControl.tsx';
import styles from './Field.module.css';
import { FieldFrame, type FieldProps } from './FieldFrame.tsx';

interface TimeFieldProps extends FieldProps {
  /** `HH:MM`, or empty. */
  value: string;
  onChange: (time: string) => void;
}

/** A time of day on the 24-hour clock, in which shifts are written in either language. */
export function TimeField({ value, onChange, ...frame }: TimeFieldProps): ReactNode {
  return (
    <AriaTimeField
      className={styles.field}
      hourCycle={24}
      shouldForceLeadingZeros
      value={value === '' ? null : parseTime(value)}
      onChange={(time) => onChange(time?.toString().slice(0, 'HH:MM'.length) ?? '')}
      isInvalid={frame.error !== undefined}
    >
      <FieldFrame {...frame}>
        <Group className={styles.control}>
          <div className={control.days}>
            <DayInput />
          </div>
        </Group>
      </FieldFrame>
    </AriaTimeField>
  );
}
