import type { ReactNode } from 'react';
import { Switch as AriaSwitch, type SwitchProps as AriaProps } from 'react-aria-components';
import styles from './Switch.module.css';

interface SwitchProps extends Pick<AriaProps, 'isSelected' | 'isDisabled' | 'onChange'> {
  /** For screen readers. A column's header names it for the eye. */
  label: string;
}

/** On or off, taking effect at once. A form that is saved later has a `Checkbox`. */
export function Switch({ label, ...props }: SwitchProps): ReactNode {
  return (
    <AriaSwitch {...props} className={styles.switch} aria-label={label}>
      <span className={styles.thumb} />
    </AriaSwitch>
  );
}
