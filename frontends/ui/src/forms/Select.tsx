import { ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Popover, Select as AriaSelect, SelectValue } from 'react-aria-components';
import { OptionList } from '../overlays/OptionList.tsx';
import list from '../overlays/PopoverList.module.css';
import styles from './Field.module.css';
import { FieldFrame, type FieldProps } from './FieldFrame.tsx';
import type { Option } from './option.ts';

interface SelectProps<Id extends string> extends FieldProps {
  options: readonly Option<Id>[];
  value: Id | undefined;
  onChange: (id: Id) => void;
  placeholder?: string;
  isDisabled?: boolean;
}

export function Select<Id extends string>(props: SelectProps<Id>): ReactNode {
  const { options, value, onChange, placeholder, isDisabled, ...frame } = props;
  return (
    <AriaSelect
      className={styles.field}
      value={value ?? null}
      onChange={(id) => onChange(id as Id)}
      placeholder={placeholder}
      isDisabled={isDisabled || options.length === 0}
      isInvalid={frame.error !== undefined}
    >
      <FieldFrame {...frame}>
        <Button className={styles.control}>
          <SelectValue className={styles.selected}>
            {({ selectedText, defaultChildren }) => selectedText || defaultChildren}
          </SelectValue>
          <ChevronsUpDown className={styles.chevron} />
        </Button>
      </FieldFrame>
      <Popover className={list.popover} offset={4}>
        <OptionList options={options} />
      </Popover>
    </AriaSelect>
  );
}
