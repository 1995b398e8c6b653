import { BillingProfile, subscriptionRoutes } from '@valvur/contracts';
import { LANGUAGE_IDS, LANGUAGES, useCommand, useCompany, useLanguage, useUser } from '@valvur/sdk';
import {
  countriesIn,
  ErrorNotice,
  type ParsedDraft,
  parseByContract,
  useAnnounceChange,
  useDraft,
} from '@valvur/sdk/panel';
import { Button, ComboBox, FieldRow, Form, FormActions, Select, TextArea, TextField } from '@valvur/ui';
import { type ReactNode, useMemo } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

type TextName = Exclude<keyof BillingProfile, 'country' | 'language'>;

interface TextBinding {
  label: string;
  value: string;
  error: string | undefined;
  onChange: (text: string) => void;
}

interface BillingDetailsFormProps {
  saved: BillingProfile | null;
  /** What an offer already says of the customer. */
  suggested?: Partial<BillingProfile>;
}

function parseDetails(draft: BillingProfile): ParsedDraft<BillingProfile, BillingProfile> {
  return {
    ...parseByContract(BillingProfile, draft),
    errors: draft.country === '' ? { country: 'details.country.missing' } : {},
  };
}

export function BillingDetailsForm({ saved, suggested }: BillingDetailsFormProps): ReactNode {
  const intl = useIntl();
  const announce = useAnnounceChange();
  const save = useCommand(subscriptionRoutes.setBillingProfile);
  const countries = useMemo(() => countriesIn(intl.locale), [intl.locale]);
  const blank: BillingProfile = {
    legalName: useCompany()?.name ?? '',
    address: '',
    city: '',
    country: '',
    taxNumber: '',
    taxOffice: '',
    email: useUser()?.email ?? '',
    language: useLanguage(),
  };
  const { draft, change, errorAt, errorOf, submit } = useDraft(
    saved ?? { ...blank, ...suggested },
    parseDetails,
  );

  function bind(name: TextName): TextBinding {
    return {
      label: intl.formatMessage({ id: `details.field.${name}` }),
      value: draft[name],
      error: errorAt(name),
      onChange: (text) => change({ [name]: text }),
    };
  }

  function send(body: BillingProfile): void {
    if (save.isPending) return;
    save.mutate({ body }, { onSuccess: () => announce(intl.formatMessage({ id: 'details.saved' })) });
  }

  return (
    <Form onSubmit={() => submit(send)}>
      <TextField {...bind('legalName')} autoComplete="organization" />
      <TextArea {...bind('address')} rows={2} />
      <FieldRow>
        <TextField {...bind('city')} autoComplete="address-level2" />
        <ComboBox
          label={intl.formatMessage({ id: 'details.country' })}
          options={countries}
          value={countries.find(({ id }) => id === draft.country)}
          error={errorOf('country')}
          onChange={(country) => change({ country: country?.id ?? '' })}
        />
      </FieldRow>
      <FieldRow>
        <TextField {...bind('taxNumber')} description={intl.formatMessage({ id: 'details.taxNumberHint' })} />
        <TextField {...bind('taxOffice')} />
      </FieldRow>
      <FieldRow>
        <TextField {...bind('email')} type="email" autoComplete="email" />
        <Select
          label={intl.formatMessage({ id: 'details.language' })}
          options={LANGUAGE_IDS.map((id) => ({ id, label: LANGUAGES[id].nativeName }))}
          value={draft.language}
          onChange={(language) => change({ language })}
        />
      </FieldRow>
      <ErrorNotice error={save.error} />
      <FormActions>
        <Button type="submit" variant="primary" isPending={save.isPending}>
          <FormattedMessage id="details.save" />
        </Button>
      </FormActions>
    </Form>
  );
}
