import { MoneyField } from '@valvur/sdk/panel';
import { Button, ButtonRow, FormCard, FormText, Section, TextField } from '@valvur/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { RemovableRow } from '../../forms/RemovableRow.tsx';
import type { ExtraLineDraft, OfferForm } from './offer-draft.ts';

const MAX_LINES = 20;
const BLANK: ExtraLineDraft = { description: '', quantity: '1', unitAmount: '' };

export function ExtraLineFields({ form: { draft, change, errorAt } }: { form: OfferForm }): ReactNode {
  const intl = useIntl();
  const { extraLines } = draft;

  function bound(
    extra: ExtraLineDraft,
    index: number,
    name: keyof ExtraLineDraft,
  ): { value: string; error?: string; onChange: (text: string) => void } {
    return {
      value: extra[name],
      error: errorAt(`extraLines.${index}.${name}`),
      onChange: (text) => change({ extraLines: extraLines.with(index, { ...extra, [name]: text }) }),
    };
  }

  return (
    <Section title={intl.formatMessage({ id: 'offers.extras' })}>
      <FormCard>
        <FormText>
          <FormattedMessage id="offers.extrasText" />
        </FormText>
        {extraLines.map((extra, index) => (
          <RemovableRow
            key={index}
            index={index}
            onRemove={() => change({ extraLines: extraLines.toSpliced(index, 1) })}
          >
            <TextField
              label={intl.formatMessage({ id: 'offers.extra.description' })}
              {...bound(extra, index, 'description')}
            />
            <TextField
              label={intl.formatMessage({ id: 'offers.extra.quantity' })}
              inputMode="numeric"
              {...bound(extra, index, 'quantity')}
            />
            <MoneyField
              label={intl.formatMessage({ id: 'offers.extra.unitAmount' })}
              currency={draft.currency}
              {...bound(extra, index, 'unitAmount')}
            />
          </RemovableRow>
        ))}
        <ButtonRow>
          <Button
            icon={Plus}
            isDisabled={extraLines.length >= MAX_LINES}
            onPress={() => change({ extraLines: [...extraLines, BLANK] })}
          >
            <FormattedMessage id="offers.addExtra" />
          </Button>
        </ButtonRow>
      </FormCard>
    </Section>
  );
}
