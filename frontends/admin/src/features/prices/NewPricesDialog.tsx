import {
  catalogueRoutes,
  CURRENCIES,
  type Currency,
  type Item,
  ITEMS,
  type PriceList,
} from '@valvur/contracts';
import { useCommand, useLanguage } from '@valvur/sdk';
import { FormDialog, MoneyField, useDraft } from '@valvur/sdk/panel';
import { Checkbox, DateField, FieldRow, FormText, Section, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { BillingToday } from '../../forms/BillingToday.tsx';
import { useFinish } from '../../forms/useFinish.ts';
import { type Charge, CHARGES, parsePrices, type PriceDraft, priceDraftOf } from './price-draft.ts';

interface NewPricesDialogProps {
  from: PriceList;
  onClose: () => void;
}

export function NewPricesDialog(props: NewPricesDialogProps): ReactNode {
  return <BillingToday>{(today) => <NewPricesForm {...props} today={today} />}</BillingToday>;
}

function NewPricesForm({ from, today, onClose }: NewPricesDialogProps & { today: string }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const add = useCommand(catalogueRoutes.addPriceList);
  const finish = useFinish(intl.formatMessage({ id: 'prices.added' }), onClose);
  const form = useDraft(priceDraftOf(from, today, language), (typed: PriceDraft) =>
    parsePrices(typed, today),
  );
  const { draft, change, errorAt } = form;

  function setPrice(currency: Currency, charge: Charge, item: Item, text: string): void {
    const prices = structuredClone(draft.prices);
    prices[currency][charge][item] = text;
    change({ prices });
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'prices.new' })}
      submitLabel={intl.formatMessage({ id: 'prices.add' })}
      command={add}
      onSubmit={() => form.submit((body) => add.mutate({ body }, finish))}
      onClose={onClose}
    >
      <FormText>
        <FormattedMessage id="prices.newText" />
      </FormText>
      <FieldRow>
        <DateField
          label={intl.formatMessage({ id: 'prices.validFrom' })}
          value={draft.validFrom}
          error={errorAt('validFrom')}
          onChange={(validFrom) => change({ validFrom })}
        />
        <TextField
          label={intl.formatMessage({ id: 'prices.termMonths' })}
          inputMode="numeric"
          value={draft.minimumTermMonths}
          error={errorAt('minimumTermMonths')}
          onChange={(minimumTermMonths) => change({ minimumTermMonths })}
        />
      </FieldRow>
      {CURRENCIES.map((currency) => (
        <Section key={currency} title={intl.formatMessage({ id: `currency.${currency}` })}>
          {CHARGES.map((charge) => (
            <FieldRow key={charge}>
              {ITEMS.map((item) => (
                <MoneyField
                  key={item}
                  label={intl.formatMessage({ id: `prices.${charge}.${item}` })}
                  currency={currency}
                  value={draft.prices[currency][charge][item]}
                  error={errorAt(`prices.${currency}.${charge}.${item}`)}
                  onChange={(text) => setPrice(currency, charge, item, text)}
                />
              ))}
            </FieldRow>
          ))}
        </Section>
      ))}
      <Checkbox
        description={intl.formatMessage({ id: 'form.sample.description' })}
        isSelected={draft.sample}
        onChange={(sample) => change({ sample })}
      >
        <FormattedMessage id="form.sample" />
      </Checkbox>
    </FormDialog>
  );
}
