import { CardResult, paymentRoutes } from '@valvur/contracts';
import { ApiError, useResource } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { Card, EmptyState, FactList, Notice, Page } from '@valvur/ui';
import { CircleCheck, Clock, Unlink } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useParams, useSearchParams } from 'react-router';
import { type CardOutcome, cardOutcomeOf } from './card-outcome.ts';
import { OpenInvoices } from './OpenInvoices.tsx';
import styles from './PaymentPage.module.css';
import { triedInvoiceOf } from './tried-invoice.ts';

const POLL_MS = 5_000;

const LOOKS: Record<CardOutcome, Omit<ComponentProps<typeof Notice>, 'children'>> = {
  paid: { icon: CircleCheck },
  review: { icon: Clock },
  unconfirmed: { tone: 'warning' },
  failed: { tone: 'danger' },
};

/** Needs no sign-in, so that the link can be handed to whoever pays. */
export function PaymentPage(): ReactNode {
  const intl = useIntl();
  const { reference = '' } = useParams();
  return (
    <div className={styles.page}>
      <meta name="robots" content="noindex" />
      <Page title={intl.formatMessage({ id: 'pay.title' })}>
        <Dues key={reference} reference={reference} />
      </Page>
    </div>
  );
}

function Dues({ reference }: { reference: string }): ReactNode {
  const intl = useIntl();
  const [search] = useSearchParams();
  const [triedId] = useState(() => triedInvoiceOf(reference));
  const [isWaiting, setWaiting] = useState(false);
  const query = useResource(
    paymentRoutes.getPaymentPage,
    { params: { reference } },
    { pollMs: isWaiting ? POLL_MS : undefined },
  );
  const hint = CardResult.safeParse(search.get('result')).data;
  const outcome = query.data && cardOutcomeOf(hint, query.data.invoices, triedId);
  const shouldWait = outcome === 'review' || outcome === 'unconfirmed';
  if (shouldWait !== isWaiting) setWaiting(shouldWait);

  if (query.error instanceof ApiError && [400, 404].includes(query.error.status)) {
    return (
      <Card>
        <EmptyState
          icon={Unlink}
          title={intl.formatMessage({ id: 'pay.wrongLink.title' })}
          description={intl.formatMessage({ id: 'pay.wrongLink.description' })}
        />
      </Card>
    );
  }
  return (
    <Loaded query={query} height="24rem">
      {(dues) => (
        <>
          {outcome && (
            <Notice {...LOOKS[outcome]}>
              <FormattedMessage id={`pay.outcome.${outcome}`} />
            </Notice>
          )}
          {dues.sample && (
            <Notice tone="warning">
              <FormattedMessage id="pay.sample" />
            </Notice>
          )}
          <Card>
            <FactList
              facts={[
                { label: intl.formatMessage({ id: 'pay.seller' }), value: dues.sellerName },
                { label: intl.formatMessage({ id: 'pay.buyer' }), value: dues.buyerName },
              ]}
            />
          </Card>
          <OpenInvoices reference={reference} dues={dues} wantedId={search.get('invoice') ?? triedId} />
        </>
      )}
    </Loaded>
  );
}
