import { type Offer, OfferQuery, offerRoutes, OfferState } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { isBlank, useDay, useMoney } from '@valvur/sdk/panel';
import { CellDetail, type DataColumn, EmptyState, LinkButton, TextLink, useTableView } from '@valvur/ui';
import { FileText, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { planSheet } from '../../export/plan-sheet.ts';
import { majorUnits, type Sheet } from '../../export/sheet.ts';
import { TabbedPage } from '../../layout/TabbedPage.tsx';
import { StateFilter } from '../../lists/ChoiceFilter.tsx';
import { PlanCell } from '../../lists/PlanCell.tsx';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { OfferStateBadge } from './OfferStateBadge.tsx';

const FIELDS = OfferQuery.omit({ limit: true, cursor: true }).shape;

const SHEET: Sheet<Offer> = {
  'offers.offer': ({ number }) => number,
  'demo.name': ({ name }) => name,
  'list.company': ({ companyName }) => companyName,
  'form.email': ({ email }) => email,
  ...planSheet(({ terms }: Offer) => terms),
  'offers.discount': ({ terms }) => terms.discountPercent,
  'offers.firstWithVat': ({ firstInvoice }) => majorUnits(firstInvoice.total),
  'list.state': ({ state }, intl) => intl.formatMessage({ id: `offers.state.${state}` }),
  'offers.validUntil': ({ validUntil }) => ({ day: validUntil }),
  'list.createdAt': ({ createdAt }) => new Date(createdAt),
};

export function OffersPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const money = useMoney();
  const day = useDay();
  const view = useTableView(FIELDS);
  const list = useStaffList(offerRoutes.listOffers, view);
  const title = intl.formatMessage({ id: 'offers.title' });
  const addButton = (
    <LinkButton variant="primary" icon={Plus} to={pathTo('adminAddOffer')}>
      <FormattedMessage id="offers.new" />
    </LinkButton>
  );
  const columns: DataColumn<Offer, OfferQuery['sort']>[] = [
    {
      header: intl.formatMessage({ id: 'offers.offer' }),
      sort: '-number',
      cell: ({ id, number }) => (
        <TextLink to={pathTo('adminOneOffer', { id })}>
          {intl.formatMessage({ id: 'offers.numbered' }, { number })}
        </TextLink>
      ),
    },
    {
      header: intl.formatMessage({ id: 'offers.customer' }),
      sort: 'name',
      cell: ({ name, companyName, email }) => (
        <>
          {name}
          <CellDetail>{companyName || email}</CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'subscription.plan' }),
      cell: ({ terms }) => <PlanCell terms={terms} />,
    },
    {
      header: intl.formatMessage({ id: 'list.state' }),
      cell: ({ state }) => <OfferStateBadge state={state} />,
    },
    { header: intl.formatMessage({ id: 'offers.validUntil' }), cell: ({ validUntil }) => day(validUntil) },
    {
      header: intl.formatMessage({ id: 'offers.firstInvoice' }),
      align: 'end',
      cell: ({ firstInvoice, terms }) => money(firstInvoice.total, terms.currency),
    },
  ];

  return (
    <TabbedPage
      area="offer"
      title={title}
      description={intl.formatMessage({ id: 'offers.description' })}
      actions={!isBlank(list, view) && addButton}
    >
      <StaffList
        label={title}
        searchLabel={intl.formatMessage({ id: 'offers.search' })}
        view={view}
        list={list}
        columns={columns}
        sheet={SHEET}
        filters={
          <StateFilter
            ids={OfferState.options}
            labelOf={(id) => intl.formatMessage({ id: `offers.state.${id}` })}
            value={view.values.state}
            onChange={(state) => view.change({ state })}
          />
        }
        empty={
          <EmptyState
            icon={FileText}
            title={intl.formatMessage({ id: 'offers.empty.title' })}
            description={intl.formatMessage({ id: 'offers.empty.description' })}
            action={addButton}
          />
        }
      />
    </TabbedPage>
  );
}
