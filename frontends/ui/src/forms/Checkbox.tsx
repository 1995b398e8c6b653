import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Checkbox as AriaCheckbox, type CheckboxProps as AriaProps } from 'react-aria-components';
import styles from './Checkbox.module.css';

interface CheckboxProps extends Pick<
  AriaProps,
  'isSelected' | 'isIndeterminate' | 'onChange' | 'aria-label'
> {
  children?: ReactNode;
}

/** Without children it needs an `aria-label`. */
export function Checkbox({ children, ...props }: CheckboxProps): ReactNode {
  return (
    <AriaCheckbox {...props} className={styles.checkbox}>
      <span className={styles.box}>{props.isIndeterminate ? <Minus /> : <Check />}</span>
      {children}
    </AriaCheckbox>
  );
}
