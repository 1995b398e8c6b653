import {
  type DemoRequest,
  type DemoRequestQuery,
  demoRequestRoutes,
  DemoRequestState,
} from '@valvur/contracts';
import { useRowCommand } from '@valvur/sdk/panel';
import { actionsColumn, Badge, CellDetail, type DataColumn, type MenuAction, TimeAgo } from '@valvur/ui';
import { Check, Mail, PhoneCall, Trash2 } from 'lucide-react';
import { useIntl } from 'react-intl';
import styles from './DemoRequests.module.css';

const ICONS = { new: Mail, contacted: PhoneCall, closed: Check };

interface DemoActions {
  onRead: (request: DemoRequest) => void;
  onErase: (request: DemoRequest) => void;
}

export function useDemoColumns({
  onRead,
  onErase,
}: DemoActions): DataColumn<DemoRequest, DemoRequestQuery['sort']>[] {
  const intl = useIntl();
  const mark = useRowCommand(demoRequestRoutes.markDemoRequest);

  function actionsOf(request: DemoRequest): MenuAction[] {
    const done = intl.formatMessage({ id: 'demo.marked' });
    const marks = DemoRequestState.options
      .filter((state) => state !== request.state)
      .map((state) => ({
        label: intl.formatMessage({ id: `demo.mark.${state}` }),
        icon: ICONS[state],
        onAction: () => mark({ params: { id: request.id }, body: { state } }, done),
      }));
    const label = intl.formatMessage({ id: 'action.delete' });
    return [...marks, { label, icon: Trash2, isDestructive: true, onAction: () => onErase(request) }];
  }

  return [
    {
      header: intl.formatMessage({ id: 'demo.name' }),
      sort: 'name',
      cell: (request) => (
        <>
          <button type="button" className={styles.name} onClick={() => onRead(request)}>
            {request.name}
          </button>
          <CellDetail>{request.email}</CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'demo.message' }),
      cell: ({ message }) => <span className={styles.excerpt}>{message}</span>,
    },
    {
      header: intl.formatMessage({ id: 'list.state' }),
      cell: ({ state }) => (
        <Badge icon={ICONS[state]}>{intl.formatMessage({ id: `demo.state.${state}` })}</Badge>
      ),
    },
    {
      header: intl.formatMessage({ id: 'demo.receivedAt' }),
      sort: '-receivedAt',
      cell: ({ receivedAt }) => <TimeAgo at={receivedAt} />,
    },
    actionsColumn(intl, { nameOf: ({ name }) => name, actionsOf }),
  ];
}
