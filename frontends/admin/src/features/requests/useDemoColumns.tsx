import {
  type DemoRequest,
  type DemoRequestQuery,
  demoRequestRoutes,
  DemoRequestState,
} from '@valvur/contracts';
import { useRowCommand } from '@valvur/sdk/panel';
import { actionsColumn, Badge, CellDetail, type DataColumn, type MenuAction, TimeAgo } from '@valvur/ui';
import { Check, FilePlus2, Mail, PhoneCall, Trash2 } from 'lucide-react';
import { useIntl } from 'react-intl';
import { Excerpt, NameButton } from '../../lists/Cells.tsx';
import { useStartOffer } from '../offers/offer-origin.ts';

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
  const startOffer = useStartOffer();

  function actionsOf(request: DemoRequest): MenuAction[] {
    const done = intl.formatMessage({ id: 'demo.marked' });
    const marks = DemoRequestState.options
      .filter((state) => state !== request.state)
      .map((state) => ({
        label: intl.formatMessage({ id: `demo.mark.${state}` }),
        icon: ICONS[state],
        onAction: () => mark({ params: { id: request.id }, body: { state } }, done),
      }));
    return [
      {
        label: intl.formatMessage({ id: 'offers.make' }),
        icon: FilePlus2,
        onAction: () => startOffer({ demo: request }),
      },
      ...marks,
      {
        label: intl.formatMessage({ id: 'action.delete' }),
        icon: Trash2,
        isDestructive: true,
        onAction: () => onErase(request),
      },
    ];
  }

  return [
    {
      header: intl.formatMessage({ id: 'demo.name' }),
      sort: 'name',
      cell: (request) => (
        <>
          <NameButton onPress={() => onRead(request)}>{request.name}</NameButton>
          <CellDetail>{request.email}</CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'demo.message' }),
      cell: ({ message }) => <Excerpt>{message}</Excerpt>,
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
