import { Button, FieldRow } from '@valvur/ui';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import styles from './RemovableRow.module.css';

interface RemovableRowProps {
  /** Counted from 0. */
  index: number;
  onRemove: () => void;
  children: ReactNode;
}

/** The fields of one row of a list in a form. */
export function RemovableRow({ index, onRemove, children }: RemovableRowProps): ReactNode {
  const intl = useIntl();
  return (
    <div className={styles.row}>
      <FieldRow>{children}</FieldRow>
      <Button
        variant="quiet"
        icon={Trash2}
        aria-label={intl.formatMessage({ id: 'form.removeRow' }, { number: index + 1 })}
        onPress={onRemove}
      />
    </div>
  );
}
