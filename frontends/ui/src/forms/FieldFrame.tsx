import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FieldError, Label, Text } from 'react-aria-components';
import styles from './Field.module.css';

export interface FieldProps {
  label: string;
  /** For a filter whose value speaks for itself. Screen readers still get the label. */
  isLabelHidden?: boolean;
  description?: string;
  /** Marks the field invalid, and takes the description's place. */
  error?: string;
}

/** What every field has around its control. */
export function FieldFrame({
  label,
  isLabelHidden,
  description,
  error,
  children,
}: FieldProps & { children: ReactNode }): ReactNode {
  return (
    <>
      <Label className={isLabelHidden ? styles.hiddenLabel : styles.label}>{label}</Label>
      {children}
      {description && !error && (
        <Text slot="description" className={styles.description}>
          {description}
        </Text>
      )}
      <FieldError className={styles.error}>
        <CircleAlert />
        {error}
      </FieldError>
    </>
  );
}
