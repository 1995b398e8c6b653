import { gatewayMessageRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { isBlank, ListTable, useListPage, useLocalView } from '@valvur/sdk/panel';
import { Button, EmptyState, SegmentedControl } from '@valvur/ui';
import { MessageSquareDashed, Pause, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './MessageLog.module.css';
import { useMessageColumns } from './useMessageColumns.tsx';

/** A message raises no event, and somebody who is setting a gateway up is waiting for it. */
export const MESSAGE_POLL_MS = 3000;

const PAGE_SIZE = 10;

/** What a gateway sent and what came of it, newest first. */
export function MessageLog({ gatewayId }: { gatewayId: string }): ReactNode {
  const intl = useIntl();
  const view = useLocalView<{ faulty: true }>();
  const [isPaused, setPaused] = useState(false);
  const list = useListPage(
    useResource(
      gatewayMessageRoutes.listGatewayMessages,
      { query: { gatewayId, ...view.values, limit: PAGE_SIZE, cursor: view.cursor } },
      { pollMs: isPaused || view.page > 1 ? undefined : MESSAGE_POLL_MS },
    ),
  );
  const columns = useMessageColumns();

  return (
    <>
      {!isBlank(list, view) && (
        <div className={styles.controls}>
          <SegmentedControl
            label={intl.formatMessage({ id: 'messages.filter' })}
            options={[
              { id: 'all', label: intl.formatMessage({ id: 'filter.all' }) },
              { id: 'faulty', label: intl.formatMessage({ id: 'messages.faulty' }) },
            ]}
            value={view.values.faulty ? 'faulty' : 'all'}
            onChange={(choice) => view.change({ faulty: choice === 'faulty' || undefined })}
          />
          <Button variant="quiet" icon={isPaused ? Play : Pause} onPress={() => setPaused(!isPaused)}>
            <FormattedMessage id={isPaused ? 'messages.resume' : 'messages.pause'} />
          </Button>
        </div>
      )}
      <ListTable
        label={intl.formatMessage({ id: 'messages.title' })}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<NoMessages />}
      />
    </>
  );
}

function NoMessages(): ReactNode {
  const intl = useIntl();
  return (
    <EmptyState
      icon={MessageSquareDashed}
      title={intl.formatMessage({ id: 'messages.empty.title' })}
      description={intl.formatMessage({ id: 'messages.empty.description' })}
    />
  );
}
