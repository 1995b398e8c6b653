import type { ReactNode } from 'react';
import { CheckboxGroup as AriaCheckboxGroup } from 'react-aria-components';
import checkbox from './Checkbox.module.css';
import { Checkbox } from './Checkbox.tsx';
import styles from './Field.module.css';
import { FieldFrame, type FieldProps } from './FieldFrame.tsx';
import type { Option } from './option.ts';

interface CheckboxGroupProps<Id extends string> extends FieldProps {
  options: readonly Option<Id>[];
  value: readonly Id[];
  /** In the order of `options`, and without any id that is not among them. */
  onChange: (ids: Id[]) => void;
  /** Sets short labels side by side, not in columns. */
  isInline?: boolean;
}

/** Any number of choices from a list. */
export function CheckboxGroup<Id extends string>(props: CheckboxGroupProps<Id>): ReactNode {
  const { options, value, onChange, isInline, ...frame } = props;
  return (
    <AriaCheckboxGroup
      className={styles.field}
      value={[...value]}
      onChange={(ticked) => onChange(options.map(({ id }) => id).filter((id) => ticked.includes(id)))}
      isInvalid={frame.error !== undefined}
    >
      <FieldFrame {...frame}>
        <div className={checkbox.options} data-inline={isInline || undefined}>
          {options.map(({ id, label }) => (
            <Checkbox key={id} value={id}>
              {label}
            </Checkbox>
          ))}
        </div>
      </FieldFrame>
    </AriaCheckboxGroup>
  );
}
