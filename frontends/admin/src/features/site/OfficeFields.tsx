import type { OfficeCountry, Office, SiteSettings } from '@valvur/contracts';
import type { DraftForm } from '@valvur/sdk/panel';
import { Checkbox, FieldRow, FormCard, Section, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { BilingualField } from './BilingualField.tsx';
import type { SiteDraft } from './site-draft.ts';

const CONTACT_ROWS = [
  [
    { name: 'phone', type: 'tel', label: 'form.phone' },
    { name: 'email', type: 'email', label: 'form.email' },
  ],
  [
    { name: 'instagramUrl', type: 'url', label: 'office.instagram' },
    { name: 'whatsappUrl', type: 'url', label: 'office.whatsapp' },
  ],
] as const;

interface OfficeFieldsProps {
  country: OfficeCountry;
  form: DraftForm<SiteDraft, SiteSettings>;
}

export function OfficeFields({ country, form }: OfficeFieldsProps): ReactNode {
  const intl = useIntl();
  const { offices } = form.draft;
  const office = offices[country];
  const errorAt = (path: string): string | undefined => form.errorAt(`offices.${country}.${path}`);

  function change(fields: Partial<Office>): void {
    form.change({ offices: { ...offices, [country]: { ...office, ...fields } } });
  }

  return (
    <Section title={<FormattedMessage id={`site.part.${country}`} />}>
      <FormCard>
        <BilingualField
          label={intl.formatMessage({ id: 'office.name' })}
          value={office.name}
          errorIn={(language) => errorAt(`name.${language}`)}
          onChange={(name) => change({ name })}
        />
        <BilingualField
          label={intl.formatMessage({ id: 'office.address' })}
          rows={3}
          value={office.address}
          errorIn={(language) => errorAt(`address.${language}`)}
          onChange={(address) => change({ address })}
        />
        {CONTACT_ROWS.map((row) => (
          <FieldRow key={row[0].name}>
            {row.map(({ name, type, label }) => (
              <TextField
                key={name}
                type={type}
                label={intl.formatMessage({ id: label })}
                placeholder={intl.formatMessage({ id: 'form.optional' })}
                value={office[name] ?? ''}
                error={errorAt(name)}
                onChange={(text) => change({ [name]: text })}
              />
            ))}
          </FieldRow>
        ))}
        <Checkbox
          isSelected={office.sample}
          description={intl.formatMessage({ id: 'form.sample.description' })}
          onChange={(sample) => change({ sample })}
        >
          <FormattedMessage id="form.sample" />
        </Checkbox>
      </FormCard>
    </Section>
  );
}
