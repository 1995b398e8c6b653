import { OfficeCountry } from '@valvur/contracts';
import { LANGUAGE_IDS } from '@valvur/sdk';
import { countriesIn } from '@valvur/sdk/panel';
import { ComboBox, DateField, FieldRow, FormCard, Section, Select, TextArea, TextField } from '@valvur/ui';
import { type ReactNode, useMemo } from 'react';
import { useIntl } from 'react-intl';
import type { OfferForm } from './offer-draft.ts';

export function RecipientFields({ form: { draft, change, errorAt } }: { form: OfferForm }): ReactNode {
  const intl = useIntl();
  const countries = useMemo(() => countriesIn(intl.locale), [intl.locale]);
  const optional = intl.formatMessage({ id: 'form.optional' });
  return (
    <Section title={intl.formatMessage({ id: 'offers.customer' })}>
      <FormCard>
        <FieldRow>
          <TextField
            label={intl.formatMessage({ id: 'demo.name' })}
            value={draft.name}
            error={errorAt('name')}
            onChange={(name) => change({ name })}
          />
          <TextField
            type="email"
            label={intl.formatMessage({ id: 'form.email' })}
            value={draft.email}
            error={errorAt('email')}
            onChange={(email) => change({ email })}
          />
        </FieldRow>
        <FieldRow>
          <TextField
            label={intl.formatMessage({ id: 'list.company' })}
            description={optional}
            value={draft.companyName}
            error={errorAt('companyName')}
            onChange={(companyName) => change({ companyName })}
          />
          <ComboBox
            options={countries}
            label={intl.formatMessage({ id: 'offers.country' })}
            description={intl.formatMessage({ id: 'offers.countryHint' })}
            value={countries.find(({ id }) => id === draft.country)}
            error={errorAt('country')}
            onChange={(country) => change({ country: country?.id ?? '' })}
          />
        </FieldRow>
        <FieldRow>
          <Select
            label={intl.formatMessage({ id: 'offers.office' })}
            options={OfficeCountry.options.map((id) => ({
              id,
              label: intl.formatMessage({ id: `site.part.${id}` }),
            }))}
            value={draft.office}
            onChange={(office) => change({ office })}
          />
          <Select
            label={intl.formatMessage({ id: 'form.language' })}
            options={LANGUAGE_IDS.map((id) => ({ id, label: intl.formatMessage({ id: `language.${id}` }) }))}
            value={draft.language}
            onChange={(language) => change({ language })}
          />
          <DateField
            label={intl.formatMessage({ id: 'offers.validUntil' })}
            value={draft.validUntil}
            error={errorAt('validUntil')}
            onChange={(validUntil) => change({ validUntil })}
          />
        </FieldRow>
        <TextArea
          label={intl.formatMessage({ id: 'offers.note' })}
          description={optional}
          rows={3}
          value={draft.note}
          error={errorAt('note')}
          onChange={(note) => change({ note })}
        />
      </FormCard>
    </Section>
  );
}
