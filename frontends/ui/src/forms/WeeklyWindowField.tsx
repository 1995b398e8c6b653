import { EVERY_DAY, type WeeklyWindow } from '@valvur/contracts';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { CheckboxGroup } from './CheckboxGroup.tsx';
import { TimeField } from './TimeField.tsx';
import styles from './WeeklyWindowField.module.css';

interface WeeklyWindowFieldProps {
  /** Names the group, such as "Shift 1". */
  label: string;
  /** As typed: it may have no days or an empty time, which the `WeeklyWindow` schema refuses. */
  value: WeeklyWindow;
  onChange: (window: WeeklyWindow) => void;
  /** Says what is missing. For once the form has been submitted. */
  showsErrors?: boolean;
  /** Stands after the times, such as a button that removes the window. */
  action?: ReactNode;
}

/** Days of the week, and the hours on each. */
export function WeeklyWindowField(props: WeeklyWindowFieldProps): ReactNode {
  const { label, value, onChange, showsErrors, action } = props;
  const { days, from, to } = value;
  const intl = useIntl();
  const noDay = showsErrors ? intl.formatMessage({ id: 'ui.window.noDay' }) : undefined;
  const noTime = showsErrors ? intl.formatMessage({ id: 'ui.window.noTime' }) : undefined;
  const endsNextDay = from !== '' && to !== '' && to <= from;

  function nameOf(day: number): string {
    // 1 January 2024 was a Monday.
    return intl.formatDate(Date.UTC(2024, 0, day), { weekday: 'short', timeZone: 'UTC' });
  }

  return (
    <fieldset className={styles.window} aria-label={label}>
      <CheckboxGroup
        isInline
        label={intl.formatMessage({ id: 'ui.window.days' })}
        options={EVERY_DAY.map((day) => ({ id: String(day), label: nameOf(day) }))}
        value={days.map(String)}
        error={days.length === 0 ? noDay : undefined}
        onChange={(ticked) => onChange({ ...value, days: ticked.map(Number) })}
      />
      <div className={styles.times}>
        <TimeField
          label={intl.formatMessage({ id: 'ui.window.from' })}
          value={from}
          error={from === '' ? noTime : undefined}
          onChange={(time) => onChange({ ...value, from: time })}
        />
        <TimeField
          label={intl.formatMessage({ id: 'ui.window.to' })}
          description={endsNextDay ? intl.formatMessage({ id: 'ui.window.nextDay' }) : undefined}
          value={to}
          error={to === '' ? noTime : undefined}
          onChange={(time) => onChange({ ...value, to: time })}
        />
        <div className={styles.action}>{action}</div>
      </div>
    </fieldset>
  );
}
