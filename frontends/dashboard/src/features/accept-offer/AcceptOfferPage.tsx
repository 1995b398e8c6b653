import { offerRoutes } from '@valvur/contracts';
import { ApiError, useCan, useResource } from '@valvur/sdk';
import { BILLING_FRESHNESS, Loaded } from '@valvur/sdk/panel';
import { Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useSearchParams } from 'react-router';
import { Acceptance } from './Acceptance.tsx';
import { NoAcceptance } from './NoAcceptance.tsx';
import { OfferSummary } from './OfferSummary.tsx';

/** Where the link in an offer's e-mail leads. */
export function AcceptOfferPage(): ReactNode {
  const intl = useIntl();
  const [search] = useSearchParams();
  const token = search.get('token');
  const isOwner = useCan('billing:manage');

  function content(): ReactNode {
    if (!token) return <NoAcceptance reason="wrongLink" />;
    return isOwner ? <LinkedOffer token={token} /> : <NoAcceptance reason="notOwner" />;
  }

  return <Page title={intl.formatMessage({ id: 'accept.title' })}>{content()}</Page>;
}

function LinkedOffer({ token }: { token: string }): ReactNode {
  const query = useResource(offerRoutes.lookUpOffer, { body: { token } }, BILLING_FRESHNESS.customer);
  if (query.error instanceof ApiError && [400, 404].includes(query.error.status)) {
    return <NoAcceptance reason="wrongLink" />;
  }

  return (
    <Loaded query={query} height="24rem">
      {({ offer, contractRevision }) =>
        offer.state === 'sent' ? (
          <>
            <OfferSummary offer={offer} />
            <Acceptance
              offer={offer}
              token={token}
              contractRevision={contractRevision}
              onRefused={() => void query.refetch()}
            />
          </>
        ) : (
          <NoAcceptance reason={offer.state === 'draft' ? 'wrongLink' : offer.state} />
        )
      }
    </Loaded>
  );
}
