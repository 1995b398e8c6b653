import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Button } from '../buttons/Button.tsx';
import styles from './DataTable.module.css';

interface SelectionBarProps {
  count: number;
  onClear: () => void;
  children: ReactNode;
}

/** Below the rows, so that the first tick does not move them. */
export function SelectionBar({ count, onClear, children }: SelectionBarProps): ReactNode {
  return (
    <div className={styles.bar} data-selection>
      <output className={styles.summary}>
        <FormattedMessage id="ui.table.selected" values={{ count }} />
      </output>
      <Button variant="quiet" onPress={onClear}>
        <FormattedMessage id="ui.table.unselect" />
      </Button>
      {children}
    </div>
  );
}
