import { Ellipsis } from 'lucide-react';
import type { IntlShape } from 'react-intl';
import { Button } from '../buttons/Button.tsx';
import { ActionMenu, type MenuAction } from '../overlays/ActionMenu.tsx';
import type { Column } from './Table.tsx';

interface RowActions<Row> {
  nameOf: (row: Row) => string;
  /** A row without any gets no menu. */
  actionsOf: (row: Row) => readonly MenuAction[];
}

/** A table's last column: each row's menu. On a phone it sits in the corner of the row's card. */
export function actionsColumn<Row>(intl: IntlShape, { nameOf, actionsOf }: RowActions<Row>): Column<Row> {
  return {
    header: intl.formatMessage({ id: 'ui.table.actions' }),
    isActions: true,
    cell: (row) => {
      const actions = actionsOf(row);
      if (actions.length === 0) return null;
      const label = intl.formatMessage({ id: 'ui.table.actionsFor' }, { name: nameOf(row) });
      return (
        <ActionMenu actions={actions}>
          <Button variant="quiet" icon={Ellipsis} aria-label={label} />
        </ActionMenu>
      );
    },
  };
}
