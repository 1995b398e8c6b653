import type { ReactNode } from 'react';
import { Input, TextField as AriaTextField, type TextFieldProps as AriaProps } from 'react-aria-components';
import styles from './Field.module.css';
import { FieldFrame, type FieldProps } from './FieldFrame.tsx';

interface TextFieldProps
  extends
    FieldProps,
    Pick<
      AriaProps,
      'name' | 'type' | 'value' | 'onChange' | 'onBlur' | 'inputMode' | 'autoComplete' | 'autoFocus'
    > {
  placeholder?: string;
  /** Shown inside the field, after the text. */
  unit?: string;
}

export function TextField({
  label,
  isLabelHidden,
  description,
  error,
  placeholder,
  unit,
  ...props
}: TextFieldProps): ReactNode {
  return (
    <AriaTextField autoComplete="off" {...props} className={styles.field} isInvalid={error !== undefined}>
      <FieldFrame label={label} isLabelHidden={isLabelHidden} description={description} error={error}>
        <div className={styles.control}>
          <Input className={styles.input} placeholder={placeholder} />
          {unit && <span className={styles.unit}>{unit}</span>}
        </div>
      </FieldFrame>
    </AriaTextField>
  );
}
