import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import list from './PopoverList.module.css';

export interface MenuAction {
  label: string;
  icon?: LucideIcon;
  isDestructive?: boolean;
  isDisabled?: boolean;
  onAction: () => void;
}

interface ActionMenuProps {
  actions: readonly MenuAction[];
  /** The button that opens it. */
  children: ReactNode;
}

/** Things to do, behind a button. */
export function ActionMenu({ actions, children }: ActionMenuProps): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className={list.popover} placement="bottom end" offset={4}>
        <Menu className={list.list}>
          {actions.map(({ label, icon: Icon, isDestructive, ...item }) => (
            <MenuItem
              key={label}
              {...item}
              className={list.item}
              textValue={label}
              data-destructive={isDestructive || undefined}
            >
              {Icon && <Icon />}
              {label}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
