import { TicketQuery, ticketRoutes } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import {
  isBlank,
  SearchableList,
  TICKET_FRESHNESS,
  TicketFilters,
  usePagedList,
  useTicketColumns,
} from '@valvur/sdk/panel';
import { EmptyState, LinkButton, Page, useTableView } from '@valvur/ui';
import { LifeBuoy, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

const FIELDS = TicketQuery.omit({ limit: true, cursor: true }).shape;

export function SupportPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const view = useTableView(FIELDS);
  const list = usePagedList(ticketRoutes.listTickets, view, TICKET_FRESHNESS.customer);
  const columns = useTicketColumns('customer');
  const title = intl.formatMessage({ id: 'support.title' });
  const openButton = (
    <LinkButton variant="primary" icon={Plus} to={pathTo('addTicket')}>
      <FormattedMessage id="support.open" />
    </LinkButton>
  );

  return (
    <Page
      title={title}
      description={intl.formatMessage({ id: 'support.description' })}
      actions={!isBlank(list, view) && openButton}
    >
      <SearchableList
        label={title}
        searchLabel={intl.formatMessage({ id: 'support.search' })}
        view={view}
        list={list}
        columns={columns}
        filters={
          <TicketFilters
            side="customer"
            status={view.values.status}
            priority={view.values.priority}
            onStatus={(status) => view.change({ status })}
            onPriority={(priority) => view.change({ priority })}
          />
        }
        empty={
          <EmptyState
            icon={LifeBuoy}
            title={intl.formatMessage({ id: 'support.empty.title' })}
            description={intl.formatMessage({ id: 'support.empty.description' })}
            action={openButton}
          />
        }
      />
    </Page>
  );
}
