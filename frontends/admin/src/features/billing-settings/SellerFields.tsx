import type { BillingSettings, Seller } from '@valvur/contracts';
import { Checkbox, FieldRow, FormCard, Section, TextArea, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { SettingsDraftForm } from './settings-draft.ts';

interface SellerFieldsProps {
  office: keyof BillingSettings['sellers'];
  form: SettingsDraftForm;
}

export function SellerFields({ office, form: { draft, change, errorAt } }: SellerFieldsProps): ReactNode {
  const intl = useIntl();
  const seller = draft.sellers[office];

  function changeSeller(fields: Partial<Seller>): void {
    change({ sellers: { ...draft.sellers, [office]: { ...seller, ...fields } } });
  }

  function bound(name: Exclude<keyof Seller, 'sample'>): {
    label: string;
    value: string;
    error?: string;
    onChange: (text: string) => void;
  } {
    return {
      label: intl.formatMessage({ id: `sellers.${name}` }),
      value: seller[name],
      error: errorAt(`sellers.${office}.${name}`),
      onChange: (text) => changeSeller({ [name]: text }),
    };
  }

  return (
    <Section title={intl.formatMessage({ id: `sellers.seller.${office}` })}>
      <FormCard>
        <FieldRow>
          <TextField {...bound('legalName')} />
          <TextField {...bound('taxNumber')} />
        </FieldRow>
        <TextArea rows={2} {...bound('address')} />
        <FieldRow>
          <TextField {...bound('bankName')} />
          <TextField {...bound('iban')} description={intl.formatMessage({ id: 'sellers.ibanHint' })} />
        </FieldRow>
        <Checkbox
          description={intl.formatMessage({ id: 'sellers.sampleHint' })}
          isSelected={seller.sample}
          onChange={(sample) => changeSeller({ sample })}
        >
          <FormattedMessage id="form.sample" />
        </Checkbox>
      </FormCard>
    </Section>
  );
}
