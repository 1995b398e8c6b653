import type { InboxItem, Severity } from '@valvur/contracts';
import { translatePath, useLanguage } from '@valvur/sdk';
import { Badge, TimeAgo } from '@valvur/ui';
import { CircleAlert, CircleCheck, Info, OctagonAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Link, parsePath } from 'react-router';
import styles from './InboxEntry.module.css';

const LOOKS: Record<Severity | 'resolved', Omit<ComponentProps<typeof Badge>, 'children'>> = {
  info: { icon: Info },
  warning: { icon: CircleAlert, tone: 'warning' },
  critical: { icon: OctagonAlert, tone: 'danger' },
  resolved: { icon: CircleCheck },
};

export function InboxEntry({ item, onOpen }: { item: InboxItem; onOpen: () => void }): ReactNode {
  const to = translatePath({ pathname: '', search: '', hash: '', ...parsePath(item.path) }, useLanguage());
  // The end of a critical alarm must not look like another one.
  const kind = item.topic === 'resolution' ? 'resolved' : item.severity;

  return (
    <Link to={to} className={styles.entry} data-read={item.read || undefined} onClick={onOpen}>
      <span className={styles.title}>{item.title}</span>
      <span className={styles.body}>{item.body}</span>
      <span className={styles.facts}>
        {kind && (
          <Badge {...LOOKS[kind]}>
            <FormattedMessage id={`inbox.kind.${kind}`} />
          </Badge>
        )}
        <TimeAgo at={item.createdAt} />
        {!item.read && (
          <span className={styles.unread}>
            <FormattedMessage id="inbox.unread" />
          </span>
        )}
      </span>
    </Link>
  );
}
