import type { RowData } from '@tanstack/react-table';
import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { useIntl } from 'react-intl';
import { HeaderText } from '../data/Table.tsx';
import { Checkbox } from '../forms/Checkbox.tsx';
import styles from './DataTable.module.css';
import { columnIdOf, type DataColumn, type TableModel } from './useDataTable.ts';

const ORDERS = {
  asc: { name: 'ascending', Icon: ArrowUp },
  desc: { name: 'descending', Icon: ArrowDown },
  none: { name: 'none', Icon: ChevronsUpDown },
} as const;

interface HeaderRowProps<Row extends RowData> {
  table: TableModel<Row>;
  columns: readonly DataColumn<Row, string>[];
  isSelectable: boolean;
}

export function HeaderRow<Row extends RowData>({
  table,
  columns,
  isSelectable,
}: HeaderRowProps<Row>): ReactNode {
  const intl = useIntl();
  const isAllSelected = table.getIsAllPageRowsSelected();

  function headerOf(column: DataColumn<Row, string>): ReactNode {
    const model = table.getColumn(columnIdOf(column));
    const order = model?.getCanSort() ? ORDERS[model.getIsSorted() || 'none'] : undefined;
    return (
      <th key={column.header} scope="col" data-align={column.align} aria-sort={order?.name}>
        {order ? (
          <Button className={styles.sort} onPress={() => model?.toggleSorting()}>
            {column.header}
            <order.Icon />
          </Button>
        ) : (
          <HeaderText column={column} />
        )}
      </th>
    );
  }

  return (
    <tr>
      {isSelectable && (
        <td className={styles.select}>
          <Checkbox
            aria-label={intl.formatMessage({ id: 'ui.table.selectPage' })}
            isSelected={isAllSelected}
            isIndeterminate={!isAllSelected && table.getIsSomePageRowsSelected()}
            onChange={(isSelected) => table.toggleAllPageRowsSelected(isSelected)}
          />
        </td>
      )}
      {columns.map(headerOf)}
    </tr>
  );
}
