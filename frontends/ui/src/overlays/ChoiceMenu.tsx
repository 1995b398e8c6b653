import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import type { Option } from '../forms/option.ts';
import list from './PopoverList.module.css';

interface ChoiceMenuProps<Id extends string> {
  options: readonly Option<Id>[];
  value: Id;
  onChange: (id: Id) => void;
  /** The button that opens it. */
  children: ReactNode;
}

/** A setting behind a button, such as the language. */
export function ChoiceMenu<Id extends string>({
  options,
  value,
  onChange,
  children,
}: ChoiceMenuProps<Id>): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className={list.popover} offset={4}>
        <Menu className={list.list} items={options} selectionMode="single" selectedKeys={[value]}>
          {(option) => (
            <MenuItem className={list.item} textValue={option.label} onAction={() => onChange(option.id)}>
              {option.label}
              <Check className={list.check} />
            </MenuItem>
          )}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
