import type { InboxItem } from '@valvur/contracts';
import { Button, EmptyState, FailedState, Skeleton, StaleState } from '@valvur/ui';
import { Bell, CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Failure } from '../auth/Failure.tsx';
import { useInboxItems, useMarkRead, useUnreadCount } from './hooks.ts';
import { InboxEntry } from './InboxEntry.tsx';
import styles from './InboxList.module.css';

export function InboxList({ onNavigate }: { onNavigate: () => void }): ReactNode {
  const intl = useIntl();
  const inbox = useInboxItems();
  const unread = useUnreadCount();
  const markRead = useMarkRead();
  const retry = (): void => void inbox.refetch();

  function open({ id, read }: InboxItem): void {
    if (!read) markRead.mutate({ id, andOlder: false });
    onNavigate();
  }

  if (inbox.isPending) return <Skeleton />;
  const newest = inbox.data?.[0];
  if (!newest && inbox.isError) {
    return (
      <FailedState
        title={intl.formatMessage({ id: 'inbox.failed.title' })}
        description={intl.formatMessage({ id: 'inbox.failed.description' })}
        onRetry={retry}
      />
    );
  }
  if (!newest) {
    return (
      <EmptyState
        icon={Bell}
        title={intl.formatMessage({ id: 'inbox.empty.title' })}
        description={intl.formatMessage({ id: 'inbox.empty.description' })}
      />
    );
  }

  return (
    <>
      <div className={styles.summary}>
        <output>
          <FormattedMessage id="inbox.unreadCount" values={{ unread }} />
        </output>
        <Button
          icon={CheckCheck}
          isPending={markRead.isPending}
          // Up to the newest one shown, so that one which arrives meanwhile stays unread.
          onPress={() => markRead.mutate({ id: newest.id, andOlder: true })}
        >
          <FormattedMessage id="inbox.markAll" />
        </Button>
      </div>
      {inbox.isRefetchError && <StaleState updatedAt={inbox.dataUpdatedAt} onRetry={retry} />}
      <ul className={styles.items}>
        {inbox.data?.map((item) => (
          <li key={item.id}>
            <InboxEntry item={item} onOpen={() => open(item)} />
          </li>
        ))}
      </ul>
      {inbox.isFetchNextPageError && <Failure error={inbox.error} />}
      {inbox.hasNextPage && (
        <Button isPending={inbox.isFetchingNextPage} onPress={() => void inbox.fetchNextPage()}>
          <FormattedMessage id="inbox.more" />
        </Button>
      )}
    </>
  );
}
