import {
  catalogueRoutes,
  type Offer,
  type OfferDetails,
  offerRoutes,
  type PublicPrices,
  vatFor,
} from '@valvur/contracts';
import { useCommand, usePathTo, useResource } from '@valvur/sdk';
import { ErrorNotice, useDraft } from '@valvur/sdk/panel';
import { AFTER_SAVING, Button, Form, FormCard, Section, showToast, UnsavedGuard } from '@valvur/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { todayIn } from '../../forms/days.ts';
import { Stack } from '../../layout/Stack.tsx';
import { ExtraLineFields } from './ExtraLineFields.tsx';
import { type OfferDraft, parseOffer, pricedOf } from './offer-draft.ts';
import styles from './OfferEditor.module.css';
import { OfferTotals } from './OfferTotals.tsx';
import { RecipientFields } from './RecipientFields.tsx';
import { TermsFields } from './TermsFields.tsx';

interface OfferEditorProps {
  /** The draft that is saved already, if there is one. */
  offer?: Offer;
  initial: OfferDraft;
  prices: PublicPrices;
  /** Tells whether there are changes that are not saved. */
  onEdited?: (isEdited: boolean) => void;
}

export function OfferEditor({ offer, initial, prices, onEdited }: OfferEditorProps): ReactNode {
  const intl = useIntl();
  const navigate = useNavigate();
  const pathTo = usePathTo();
  const today = todayIn(prices.timeZone);
  const vatRates = useResource(catalogueRoutes.getBillingSettings, {}).data?.vatRates;
  const add = useCommand(offerRoutes.draftOffer);
  const revise = useCommand(offerRoutes.reviseOffer);
  const [saved, setSaved] = useState(initial);
  const form = useDraft(saved, (draft: OfferDraft) => parseOffer(draft, today));
  const isEdited = JSON.stringify(form.draft) !== JSON.stringify(saved);
  const command = offer ? revise : add;
  const { office, country } = form.draft;
  const vatRate =
    vatRates && country ? vatFor(office, { country, taxNumber: '' }, vatRates, today) : undefined;

  useEffect(() => onEdited?.(isEdited), [isEdited, onEdited]);

  function onSuccess({ id }: Offer): void {
    setSaved(form.draft);
    showToast({ message: intl.formatMessage({ id: 'offers.saved' }) });
    if (!offer) void navigate(pathTo('adminOneOffer', { id }), AFTER_SAVING);
  }

  function save(body: OfferDetails): void {
    if (command.isPending) return;
    if (offer) revise.mutate({ params: { id: offer.id }, body }, { onSuccess });
    else add.mutate({ body }, { onSuccess });
  }

  return (
    <Form onSubmit={() => form.submit(save)}>
      <div className={styles.columns}>
        <Stack>
          <RecipientFields form={form} />
          <TermsFields form={form} prices={prices} />
          <ExtraLineFields form={form} />
        </Stack>
        <div className={styles.totals}>
          <Section title={intl.formatMessage({ id: 'offers.totals' })}>
            <FormCard>
              <OfferTotals priced={pricedOf(form.draft)} vatRate={vatRate} />
              <ErrorNotice error={command.error} />
              <Button
                type="submit"
                variant={offer && !isEdited ? 'secondary' : 'primary'}
                isPending={command.isPending}
              >
                <FormattedMessage id="offers.save" />
              </Button>
            </FormCard>
          </Section>
        </div>
      </div>
      {isEdited && <UnsavedGuard />}
    </Form>
  );
}
