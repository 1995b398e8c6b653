import { Button, Modal } from '@valvur/ui';
import { Bell } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useUnreadCount } from './hooks.ts';
import styles from './InboxBell.module.css';
import { InboxList } from './InboxList.tsx';

const HIGHEST_SHOWN = 99;

/** Counts the user's unread notifications in this company, and opens their list. */
export function InboxBell(): ReactNode {
  const intl = useIntl();
  const unread = useUnreadCount();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  return (
    <div className={styles.bell}>
      <Button
        variant="quiet"
        icon={Bell}
        aria-label={intl.formatMessage({ id: 'inbox.open' }, { unread })}
        aria-haspopup="dialog"
        onPress={() => setOpen(true)}
      />
      {unread > 0 && (
        <span className={styles.count} aria-hidden>
          {unread > HIGHEST_SHOWN ? `${HIGHEST_SHOWN}+` : unread}
        </span>
      )}
      {isOpen && (
        <Modal title={intl.formatMessage({ id: 'inbox.title' })} position="top" onClose={close}>
          <InboxList onNavigate={close} />
        </Modal>
      )}
    </div>
  );
}
