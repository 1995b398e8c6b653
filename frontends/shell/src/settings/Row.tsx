import { Button } from '@valvur/ui';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { Failure } from '../auth/Failure.tsx';
import type { MessageId } from '../locale/messages.ts';
import styles from './Settings.module.css';

interface RowProps {
  title: string;
  detail: ReactNode;
  /** What can be done about it. */
  children?: ReactNode;
}

/** One setting in a card. */
export function Row({ title, detail, children }: RowProps): ReactNode {
  return (
    <div className={styles.row}>
      <div className={styles.text}>
        <div className={styles.title}>{title}</div>
        <div className={styles.detail}>{detail}</div>
      </div>
      {children}
    </div>
  );
}

export function RowFailure({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <div className={styles.row}>
        <Failure error={error} />
      </div>
    )
  );
}

interface DialogButtonProps {
  label: MessageId;
  dialog: ComponentType<{ onClose: () => void }>;
}

export function DialogButton({ label, dialog: Dialog }: DialogButtonProps): ReactNode {
  const intl = useIntl();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>{intl.formatMessage({ id: label })}</Button>
      {isOpen && <Dialog onClose={() => setOpen(false)} />}
    </>
  );
}
