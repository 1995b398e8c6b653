import { SearchableList } from '@valvur/sdk/panel';
import type { ComponentProps, ReactNode } from 'react';
import { ExportButton } from '../export/ExportButton.tsx';
import type { Sheet } from '../export/sheet.ts';
import type { ExportableList } from './useStaffList.ts';

interface StaffListProps<Item extends { id: string }, Sort extends string> extends ComponentProps<
  typeof SearchableList<Item, Sort>
> {
  list: ExportableList<Item>;
  sheet: Sheet<NoInfer<Item>>;
}

/** A table that searches, filters and exports. */
export function StaffList<Item extends { id: string }, Sort extends string>(
  props: StaffListProps<Item, Sort>,
): ReactNode {
  const { sheet, filters, ...table } = props;
  return (
    <SearchableList<Item, Sort>
      {...table}
      filters={
        <>
          {filters}
          <ExportButton name={table.label} sheet={sheet} loadAll={table.list.loadAll} />
        </>
      }
    />
  );
}
