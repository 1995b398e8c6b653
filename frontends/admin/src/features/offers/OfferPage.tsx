import { catalogueRoutes, offerRoutes } from '@valvur/contracts';
import { useLanguage, usePathTo, useResource } from '@valvur/sdk';
import { freshData, Loaded, RecordFallback } from '@valvur/sdk/panel';
import { Page } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useParams } from 'react-router';
import { todayIn } from '../../forms/days.ts';
import { SampleNotice } from '../billing-settings/SampleNotice.tsx';
import { offerDraftOf } from '../offer-editor/offer-draft.ts';
import { OfferEditor } from '../offer-editor/OfferEditor.tsx';
import { proposedOffer } from '../offer-editor/proposed-offer.ts';
import { useOfferOrigin } from './offer-origin.ts';
import { OfferActions } from './OfferActions.tsx';
import { OfferStateBadge } from './OfferStateBadge.tsx';
import { OfferSummary } from './OfferSummary.tsx';

function useOffersLink(): { to: string; label: string } {
  const intl = useIntl();
  const pathTo = usePathTo();
  return { to: pathTo('adminOffers'), label: intl.formatMessage({ id: 'offers.title' }) };
}

export function NewOfferPage(): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const origin = useOfferOrigin();
  const query = useResource(catalogueRoutes.getPublicPrices, {});
  const prices = freshData(query);
  const heading = { title: intl.formatMessage({ id: 'offers.new' }), parent: useOffersLink() };
  if (!prices) return <RecordFallback query={query} {...heading} />;

  return (
    <Page {...heading}>
      <SampleNotice />
      <OfferEditor
        initial={offerDraftOf(
          proposedOffer(origin, prices, { today: todayIn(prices.timeZone), language }),
          language,
        )}
        prices={prices}
      />
    </Page>
  );
}

/** A draft in the editor, and any other offer as it was sent. */
export function OfferPage(): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const { id = '' } = useParams();
  const query = useResource(offerRoutes.getOffer, { params: { id } });
  const pricesQuery = useResource(catalogueRoutes.getPublicPrices, {});
  const [isEdited, setIsEdited] = useState(false);
  const parent = useOffersLink();
  const offer = freshData(query);
  if (!offer)
    return (
      <RecordFallback query={query} title={intl.formatMessage({ id: 'offers.offer' })} parent={parent} />
    );

  const isDraft = offer.state === 'draft';
  return (
    <Page
      title={intl.formatMessage({ id: 'offers.numbered' }, { number: offer.number })}
      parent={parent}
      status={<OfferStateBadge state={offer.state} />}
      description={
        isDraft && isEdited
          ? intl.formatMessage({ id: 'offers.saveFirst' })
          : intl.formatMessage({ id: `offers.about.${offer.state}` })
      }
      actions={<OfferActions offer={offer} isEdited={isDraft && isEdited} />}
    >
      {isDraft ? (
        <>
          <SampleNotice />
          <Loaded query={pricesQuery} height="24rem">
            {(prices) => (
              <OfferEditor
                key={id}
                offer={offer}
                initial={offerDraftOf(offer, language)}
                prices={prices}
                onEdited={setIsEdited}
              />
            )}
          </Loaded>
        </>
      ) : (
        <OfferSummary offer={offer} />
      )}
    </Page>
  );
}
