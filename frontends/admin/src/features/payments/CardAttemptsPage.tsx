import { type CardAttempt, paymentRoutes } from '@valvur/contracts';
import { useWholeList } from '@valvur/sdk';
import { Loaded, useMoney } from '@valvur/sdk/panel';
import { Badge, CellDetail, type Column, EmptyState, TimeAgo } from '@valvur/ui';
import { Clock, CreditCard, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { majorUnits, type Sheet } from '../../export/sheet.ts';
import { TabbedPage } from '../../layout/TabbedPage.tsx';
import { LocalList } from '../../lists/LocalList.tsx';
import { STAFF_FRESHNESS } from '../../lists/useStaffList.ts';

const LOOKS = {
  review: { icon: Clock, tone: 'warning' },
  mismatch: { icon: TriangleAlert, tone: 'danger' },
} as const;

const SHEET: Sheet<CardAttempt> = {
  'invoice.number': ({ invoiceNumber }) => invoiceNumber,
  'list.company': ({ companyName }) => companyName,
  'list.state': ({ state }, intl) => intl.formatMessage({ id: `attempts.state.${state}` }),
  'attempts.providerId': ({ providerPaymentId }) => providerPaymentId,
  'attempts.startedAt': ({ startedAt }) => new Date(startedAt),
  'list.currency': ({ currency }) => currency,
  'payment.amount': ({ amount }) => majorUnits(amount),
};

export function CardAttemptsPage(): ReactNode {
  const intl = useIntl();
  const money = useMoney();
  const query = useWholeList(paymentRoutes.listCardAttempts, {}, STAFF_FRESHNESS);
  const title = intl.formatMessage({ id: 'attempts.title' });
  const stateOf = ({ state }: CardAttempt): string => intl.formatMessage({ id: `attempts.state.${state}` });
  const columns: Column<CardAttempt>[] = [
    {
      header: intl.formatMessage({ id: 'invoice.number' }),
      cell: ({ invoiceNumber, companyName }) => (
        <>
          {invoiceNumber}
          <CellDetail>{companyName}</CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'list.state' }),
      cell: (attempt) => (
        <>
          <Badge {...LOOKS[attempt.state]}>{stateOf(attempt)}</Badge>
          <CellDetail>{intl.formatMessage({ id: `attempts.advice.${attempt.state}` })}</CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'attempts.providerId' }),
      cell: ({ providerPaymentId }) => providerPaymentId,
    },
    {
      header: intl.formatMessage({ id: 'attempts.startedAt' }),
      cell: ({ startedAt }) => <TimeAgo at={startedAt} />,
    },
    {
      header: intl.formatMessage({ id: 'payment.amount' }),
      align: 'end',
      cell: ({ amount, currency }) => money(amount, currency),
    },
  ];

  return (
    <TabbedPage
      area="payments"
      title={title}
      description={intl.formatMessage({ id: 'attempts.description' })}
    >
      <Loaded query={query} height="16rem">
        {(attempts) => (
          <LocalList
            label={title}
            searchLabel={intl.formatMessage({ id: 'ledger.search' })}
            items={attempts}
            stateOf={stateOf}
            columns={columns}
            sheet={SHEET}
            textOf={({ invoiceNumber, companyName, providerPaymentId }) =>
              `${invoiceNumber} ${companyName} ${providerPaymentId}`
            }
            empty={
              <EmptyState
                icon={CreditCard}
                title={intl.formatMessage({ id: 'attempts.empty.title' })}
                description={intl.formatMessage({ id: 'attempts.empty.description' })}
              />
            }
          />
        )}
      </Loaded>
    </TabbedPage>
  );
}
