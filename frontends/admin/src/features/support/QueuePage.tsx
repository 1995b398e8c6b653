import { TicketQuery, ticketRoutes, TicketStatus } from '@valvur/contracts';
import { TICKET_FRESHNESS, TicketFilters, useTicketColumns } from '@valvur/sdk/panel';
import { EmptyState, Page, useTableView } from '@valvur/ui';
import { LifeBuoy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { z } from 'zod';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { TICKET_SHEET } from './ticket-sheet.ts';

/** The queue starts with what waits for staff, the most urgent first. */
const FIELDS = {
  ...TicketQuery.pick({ search: true, priority: true }).shape,
  status: z.enum([...TicketStatus.options, 'all']).default('open'),
  sort: TicketQuery.shape.sort.unwrap().default('-urgency'),
};

export function QueuePage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const status = view.values.status === 'all' ? undefined : view.values.status;
  const values = { ...view.values, status };
  const list = useStaffList(ticketRoutes.listSupportQueue, { ...view, values }, TICKET_FRESHNESS.staff);
  const columns = useTicketColumns('staff');
  const title = intl.formatMessage({ id: 'support.title' });

  return (
    <Page title={title} description={intl.formatMessage({ id: 'queue.description' })}>
      <StaffList
        sheet={TICKET_SHEET}
        keepsFilters
        label={title}
        searchLabel={intl.formatMessage({ id: 'queue.search' })}
        view={view}
        list={list}
        columns={columns}
        filters={
          <TicketFilters
            side="staff"
            status={status}
            priority={values.priority}
            onStatus={(chosen) => view.change({ status: chosen ?? 'all' })}
            onPriority={(priority) => view.change({ priority })}
          />
        }
        empty={
          <EmptyState
            icon={LifeBuoy}
            title={intl.formatMessage({ id: 'queue.empty.title' })}
            description={intl.formatMessage({ id: 'queue.empty.description' })}
          />
        }
      />
    </Page>
  );
}
