import type { SiteLimit } from '@valvur/contracts';
import { Loaded } from '@valvur/sdk/panel';
import { ComboBox } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { MAX_RECIPIENTS, newRecipient, type RecipientDraft } from './recipient-draft.ts';
import { RecipientCard } from './RecipientCard.tsx';
import { usePossibleRecipients } from './usePossibleRecipients.ts';

interface RecipientsFieldProps {
  /** `parseRecipients` gives the API's recipients. */
  value: RecipientDraft[];
  onChange: (recipients: RecipientDraft[]) => void;
  /** The sites that they are told about, to warn of a member who sees none of them. */
  siteIds?: SiteLimit;
  /** With one, each recipient also says what it lacks. */
  error?: string;
}

/** Who is told: members, contacts and webhooks, each person with channels, a fallback and shifts. */
export function RecipientsField({ value, onChange, siteIds = null, error }: RecipientsFieldProps): ReactNode {
  const intl = useIntl();
  const query = usePossibleRecipients();
  // The search starts afresh after each choice. It holds no value, so its list would otherwise stay open.
  const [additions, setAdditions] = useState(0);
  const isFull = value.length >= MAX_RECIPIENTS;

  return (
    <Loaded query={query} height="4rem">
      {(possible) => (
        <>
          {value.map((recipient, index) => (
            <RecipientCard
              key={recipient.id}
              recipient={recipient}
              known={possible.find(({ id }) => id === recipient.id)}
              siteIds={siteIds}
              showsErrors={error !== undefined}
              onChange={(changed) => onChange(value.with(index, changed))}
              onRemove={() => onChange(value.toSpliced(index, 1))}
            />
          ))}
          <ComboBox
            key={additions}
            // oxlint-disable-next-line jsx-a11y/no-autofocus -- It only gives back the focus that the search had.
            autoFocus={additions > 0}
            label={intl.formatMessage({ id: 'recipients.add' })}
            placeholder={intl.formatMessage({ id: 'form.search' })}
            description={intl.formatMessage(
              { id: isFull ? 'recipients.full' : 'recipients.add.description' },
              { max: MAX_RECIPIENTS },
            )}
            options={possible
              .filter(({ id }) => !value.some((chosen) => chosen.id === id))
              .map(({ id, name, type }) => ({
                id,
                label: `${name} · ${intl.formatMessage({ id: `recipient.type.${type}` })}`,
              }))}
            value={undefined}
            isDisabled={isFull}
            error={error}
            onChange={(option) => {
              const chosen = possible.find(({ id }) => id === option?.id);
              if (!chosen) return;
              onChange([...value, newRecipient(chosen)]);
              setAdditions(additions + 1);
            }}
          />
        </>
      )}
    </Loaded>
  );
}
