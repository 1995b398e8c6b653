import { Check, Minus } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Checkbox as AriaCheckbox, type CheckboxProps as AriaProps } from 'react-aria-components';
import styles from './Checkbox.module.css';

interface CheckboxProps extends Pick<
  AriaProps,
  'isSelected' | 'isIndeterminate' | 'onChange' | 'aria-label' | 'value'
> {
  /** What ticking it leads to. */
  description?: string;
  children?: ReactNode;
}

/** Without children it needs an `aria-label`. */
export function Checkbox({ description, children, ...props }: CheckboxProps): ReactNode {
  const descriptionId = useId();
  const checkbox = (
    <AriaCheckbox {...props} className={styles.checkbox} aria-describedby={description && descriptionId}>
      <span className={styles.box}>{props.isIndeterminate ? <Minus /> : <Check />}</span>
      {children}
    </AriaCheckbox>
  );
  if (!description) return checkbox;

  return (
    <div>
      {checkbox}
      <p id={descriptionId} className={styles.description}>
        {description}
      </p>
    </div>
  );
}
