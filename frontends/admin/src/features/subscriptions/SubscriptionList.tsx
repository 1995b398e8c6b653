import {
  PLAN_NAMES,
  PLANS,
  SubscriptionQuery,
  subscriptionRoutes,
  SubscriptionState,
} from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { CancelSubscriptionDialog, ChangeQuantitiesDialog } from '@valvur/sdk/panel';
import { EmptyState, useTableView } from '@valvur/ui';
import { Repeat } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { ChoiceFilter, StateFilter } from '../../lists/ChoiceFilter.tsx';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { SUBSCRIPTION_SHEET } from './subscription-sheet.ts';
import { SubscriptionDialog } from './SubscriptionDialog.tsx';
import { type OpenSubscription, useSubscriptionColumns } from './useSubscriptionColumns.tsx';

const FIELDS = SubscriptionQuery.omit({ limit: true, cursor: true }).shape;

/** Every company's subscriptions, or one company's. */
export function SubscriptionList({ companyId }: { companyId?: string }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const view = useTableView(FIELDS);
  const list = useStaffList(subscriptionRoutes.listAllSubscriptions, {
    ...view,
    values: { ...view.values, companyId },
  });
  const [open, setOpen] = useState<OpenSubscription>();
  const columns = useSubscriptionColumns(setOpen);
  const dialog = open && { subscription: open.subscription, onClose: () => setOpen(undefined) };

  return (
    <>
      <StaffList
        label={intl.formatMessage({ id: 'contracts.title' })}
        searchLabel={intl.formatMessage({ id: 'companies.search' })}
        view={view}
        list={list}
        columns={columns}
        sheet={SUBSCRIPTION_SHEET}
        filters={
          <>
            <StateFilter
              ids={SubscriptionState.options}
              labelOf={(id) => intl.formatMessage({ id: `subscription.state.${id}` })}
              value={view.values.state}
              onChange={(state) => view.change({ state })}
            />
            <ChoiceFilter
              label={intl.formatMessage({ id: 'subscription.plan' })}
              allLabel={intl.formatMessage({ id: 'contracts.allPlans' })}
              ids={PLANS}
              labelOf={(plan) => PLAN_NAMES[plan][language]}
              value={view.values.plan}
              onChange={(plan) => view.change({ plan })}
            />
          </>
        }
        empty={
          <EmptyState
            icon={Repeat}
            title={intl.formatMessage({ id: 'contracts.empty.title' })}
            description={intl.formatMessage({ id: 'contracts.empty.description' })}
          />
        }
      />
      {dialog && open.dialog === 'details' && <SubscriptionDialog {...dialog} />}
      {dialog && open.dialog === 'quantities' && <ChangeQuantitiesDialog side="staff" {...dialog} />}
      {dialog && open.dialog === 'cancel' && <CancelSubscriptionDialog side="staff" {...dialog} />}
    </>
  );
}
