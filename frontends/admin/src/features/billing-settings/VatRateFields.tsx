import { OfficeCountry } from '@valvur/contracts';
import {
  Button,
  ButtonRow,
  DateField,
  FormCard,
  FormText,
  Notice,
  Section,
  Select,
  TextField,
} from '@valvur/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { RemovableRow } from '../../forms/RemovableRow.tsx';
import type { SettingsDraftForm, VatRateDraft } from './settings-draft.ts';

const MAX_RATES = 50;
const BLANK: VatRateDraft = { country: 'TR', from: undefined, percent: '' };

export function VatRateFields({ form: { draft, change, errorAt } }: { form: SettingsDraftForm }): ReactNode {
  const intl = useIntl();
  const { vatRates } = draft;
  const countries = OfficeCountry.options.map((id) => ({
    id,
    label: intl.formatDisplayName(id, { type: 'region' }) ?? id,
  }));

  return (
    <Section title={intl.formatMessage({ id: 'vat.title' })}>
      <FormCard>
        <FormText>
          <FormattedMessage id="vat.text" />
        </FormText>
        {vatRates.map((rate, index) => {
          const changeRate = (fields: Partial<VatRateDraft>): void =>
            change({ vatRates: vatRates.with(index, { ...rate, ...fields }) });
          return (
            <RemovableRow
              key={index}
              index={index}
              onRemove={() => change({ vatRates: vatRates.toSpliced(index, 1) })}
            >
              <Select
                label={intl.formatMessage({ id: 'offers.country' })}
                options={countries}
                value={rate.country}
                onChange={(country) => changeRate({ country })}
              />
              <DateField
                label={intl.formatMessage({ id: 'prices.validFrom' })}
                value={rate.from}
                error={errorAt(`vatRates.${index}.from`)}
                onChange={(from) => changeRate({ from })}
              />
              <TextField
                label={intl.formatMessage({ id: 'vat.percent' })}
                inputMode="decimal"
                value={rate.percent}
                error={errorAt(`vatRates.${index}.percent`)}
                onChange={(percent) => changeRate({ percent })}
              />
            </RemovableRow>
          );
        })}
        {errorAt('vatRates') && <Notice tone="danger">{errorAt('vatRates')}</Notice>}
        <ButtonRow>
          <Button
            icon={Plus}
            isDisabled={vatRates.length >= MAX_RATES}
            onPress={() => change({ vatRates: [...vatRates, BLANK] })}
          >
            <FormattedMessage id="vat.add" />
          </Button>
        </ButtonRow>
      </FormCard>
    </Section>
  );
}
