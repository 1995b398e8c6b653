import {
  CURRENCIES,
  type Item,
  ITEMS,
  PLAN_NAMES,
  PLANS,
  type PublicPrices,
  type Terms,
} from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { MoneyField } from '@valvur/sdk/panel';
import { FieldRow, FormCard, FormText, Section, Select, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { type OfferForm, repriced } from './offer-draft.ts';

export function TermsFields({ form, prices }: { form: OfferForm; prices: PublicPrices }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const { draft, change, errorAt } = form;
  const isPurchase = draft.plan === 'purchase';

  function reprice(choice: Partial<Pick<Terms, 'plan' | 'currency'>>): void {
    form.update((current) => repriced(current, choice, prices, language));
  }

  function bound(
    group: 'quantities' | 'unitAmounts' | 'maintenanceAmounts',
    item: Item,
  ): { value: string; error?: string; onChange: (text: string) => void } {
    return {
      value: draft[group][item],
      error: errorAt(`terms.${group}.${item}`),
      onChange: (text) => change({ [group]: { ...draft[group], [item]: text } }),
    };
  }

  return (
    <Section title={intl.formatMessage({ id: 'offers.terms' })}>
      <FormCard>
        <FormText>
          <FormattedMessage id="offers.repricing" />
        </FormText>
        <FieldRow>
          <Select
            label={intl.formatMessage({ id: 'subscription.plan' })}
            options={PLANS.map((id) => ({ id, label: PLAN_NAMES[id][language] }))}
            value={draft.plan}
            onChange={(plan) => reprice({ plan })}
          />
          <Select
            label={intl.formatMessage({ id: 'list.currency' })}
            options={CURRENCIES.map((id) => ({ id, label: id }))}
            value={draft.currency}
            onChange={(currency) => reprice({ currency })}
          />
        </FieldRow>
        {ITEMS.map((item) => (
          <FieldRow key={item}>
            <TextField
              label={intl.formatMessage({ id: `billing.item.${item}` })}
              inputMode="numeric"
              {...bound('quantities', item)}
            />
            <MoneyField
              label={intl.formatMessage({ id: `prices.${draft.plan}.${item}` })}
              currency={draft.currency}
              {...bound('unitAmounts', item)}
            />
            {isPurchase && (
              <MoneyField
                label={intl.formatMessage({ id: `prices.maintenance.${item}` })}
                currency={draft.currency}
                {...bound('maintenanceAmounts', item)}
              />
            )}
          </FieldRow>
        ))}
        <FieldRow>
          <TextField
            label={intl.formatMessage({ id: 'offers.discount' })}
            description={intl.formatMessage({
              id: isPurchase ? 'offers.discountOnPurchase' : 'offers.discountOnRental',
            })}
            inputMode="decimal"
            value={draft.discountPercent}
            error={errorAt('terms.discountPercent')}
            onChange={(discountPercent) => change({ discountPercent })}
          />
          {!isPurchase && (
            <TextField
              label={intl.formatMessage({ id: 'prices.termMonths' })}
              inputMode="numeric"
              value={draft.minimumTermMonths}
              error={errorAt('terms.minimumTermMonths')}
              onChange={(minimumTermMonths) => change({ minimumTermMonths })}
            />
          )}
        </FieldRow>
      </FormCard>
    </Section>
  );
}
