import type { PaymentPage } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { moneyText } from '@valvur/sdk/panel';
import { CopyField, FieldRow, FormCard, FormText, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { OpenInvoice } from './card-outcome.ts';

interface BankTransferProps {
  bank: NonNullable<PaymentPage['bank']>;
  dues: Pick<PaymentPage, 'sellerName' | 'currency'>;
  invoice: OpenInvoice;
}

export function BankTransfer({
  bank,
  dues: { sellerName, currency },
  invoice,
}: BankTransferProps): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  return (
    <Section title={<FormattedMessage id="pay.transfer.title" />}>
      <FormCard>
        <FormText>
          <FormattedMessage id="pay.transfer.explanation" />
        </FormText>
        <CopyField label={intl.formatMessage({ id: 'pay.transfer.payee' })} value={sellerName} />
        <CopyField label={bank.name ? `IBAN · ${bank.name}` : 'IBAN'} value={bank.iban} />
        <FieldRow>
          <CopyField
            label={intl.formatMessage({ id: 'pay.transfer.amount' }, { currency })}
            value={moneyText(invoice.balance, language)}
          />
          <CopyField label={intl.formatMessage({ id: 'pay.transfer.reference' })} value={invoice.number} />
        </FieldRow>
      </FormCard>
    </Section>
  );
}
