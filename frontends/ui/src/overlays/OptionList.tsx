import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import type { Option } from '../forms/option.ts';
import list from './PopoverList.module.css';

/** What a select or a combo box opens. */
export function OptionList({
  options,
  emptyText,
}: {
  options: readonly Option[];
  emptyText?: string;
}): ReactNode {
  return (
    <ListBox
      className={list.list}
      items={options}
      renderEmptyState={() => <p className={list.note}>{emptyText}</p>}
    >
      {(option) => (
        <ListBoxItem className={list.item} textValue={option.label}>
          {option.label}
          <Check className={list.check} />
        </ListBoxItem>
      )}
    </ListBox>
  );
}
