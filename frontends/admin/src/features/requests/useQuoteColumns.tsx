import { offerRoutes, type QuoteRequest, type QuoteRequestQuery } from '@valvur/contracts';
import { useRowCommand } from '@valvur/sdk/panel';
import { actionsColumn, Badge, CellDetail, type DataColumn, type MenuAction, TimeAgo } from '@valvur/ui';
import { Check, FilePlus2, Mail, Send, Trash2 } from 'lucide-react';
import { useIntl } from 'react-intl';
import { NameButton } from '../../lists/Cells.tsx';
import { PlanCell } from '../../lists/PlanCell.tsx';
import { useStartOffer } from '../offers/offer-origin.ts';

const ICONS = { new: Mail, offered: Send, closed: Check };

interface QuoteActions {
  onRead: (request: QuoteRequest) => void;
  onErase: (request: QuoteRequest) => void;
}

export function useQuoteColumns({
  onRead,
  onErase,
}: QuoteActions): DataColumn<QuoteRequest, QuoteRequestQuery['sort']>[] {
  const intl = useIntl();
  const mark = useRowCommand(offerRoutes.markQuoteRequest);
  const startOffer = useStartOffer();

  function actionsOf(request: QuoteRequest): MenuAction[] {
    const state = request.state === 'closed' ? 'new' : 'closed';
    return [
      {
        label: intl.formatMessage({ id: 'offers.make' }),
        icon: FilePlus2,
        onAction: () => startOffer({ quote: request }),
      },
      {
        label: intl.formatMessage({ id: `demo.mark.${state}` }),
        icon: ICONS[state],
        onAction: () =>
          mark({ params: { id: request.id }, body: { state } }, intl.formatMessage({ id: 'demo.marked' })),
      },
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
          <CellDetail>{request.companyName || request.email}</CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'subscription.plan' }),
      cell: (request) => <PlanCell terms={request} />,
    },
    {
      header: intl.formatMessage({ id: 'list.state' }),
      cell: ({ state }) => (
        <Badge icon={ICONS[state]}>{intl.formatMessage({ id: `quotes.state.${state}` })}</Badge>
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
