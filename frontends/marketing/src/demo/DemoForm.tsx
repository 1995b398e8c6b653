import { DEMO_FORM, PLAN_NAMES } from '@valvur/contracts';
import { Store, useLanguage, useStore } from '@valvur/sdk';
import { Button, FieldRow, Form, FormActions, FormText, Notice, TextArea, TextField } from '@valvur/ui';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import {
  type DemoField,
  EMPTY_DRAFT,
  faultsOf,
  MAX_LENGTHS,
  type Outcome,
  type QuoteWish,
  sendDemoRequest,
} from './demo-request.ts';

/** Outside the form, so that what was typed outlives closing the modal and moving to another page. */
const draftStore = new Store(EMPTY_DRAFT);

interface FieldBinding {
  label: string;
  value: string;
  error: string | undefined;
  onChange: (value: string) => void;
}

export function DemoForm({ wish, onDone }: { wish?: QuoteWish; onDone: () => void }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const draft = useStore(draftStore);
  const [stage, setStage] = useState<'typing' | 'checked' | 'sending' | Outcome>('typing');
  const faults = stage === 'typing' ? {} : faultsOf(draft, wish);
  const isIncomplete = Object.values(faults).some((fault) => fault === 'required' || fault === 'short');

  async function submit(): Promise<void> {
    if (stage === 'sending') return;
    if (Object.keys(faultsOf(draft, wish)).length > 0) return setStage('checked');
    setStage('sending');
    const outcome = await sendDemoRequest(draft, language, wish);
    if (outcome === 'sent') draftStore.set(EMPTY_DRAFT);
    setStage(outcome);
  }

  function bind(field: DemoField): FieldBinding {
    const fault = faults[field];
    const limits = { min: DEMO_FORM.minMessageLength, max: MAX_LENGTHS[field] };
    return {
      label: intl.formatMessage({ id: `demo.field.${field}` }),
      value: draft[field],
      error: fault && intl.formatMessage({ id: `demo.fault.${fault}` }, limits),
      onChange: (value) => draftStore.set({ ...draftStore.get(), [field]: value }),
    };
  }

  if (stage === 'sent') return <Sent onDone={onDone} />;
  return (
    <Form onSubmit={() => void submit()}>
      <FormText>
        <FormattedMessage id={wish ? 'quoteForm.lead' : 'demo.lead'} />
      </FormText>
      {wish && (
        <Notice>
          <FormattedMessage
            id="quoteForm.wish"
            values={{ ...wish.quantities, currency: wish.currency, plan: PLAN_NAMES[wish.plan][language] }}
          />
        </Notice>
      )}
      <TextField {...bind('name')} autoComplete="name" />
      {wish && <TextField {...bind('companyName')} autoComplete="organization" />}
      <FieldRow>
        <TextField {...bind('email')} type="email" autoComplete="email" />
        <TextField {...bind('phone')} type="tel" autoComplete="tel" />
      </FieldRow>
      <TextArea
        {...bind('message')}
        {...(wish && { label: intl.formatMessage({ id: 'quoteForm.message' }), rows: 3 })}
      />
      {isIncomplete && !wish && (
        <Notice tone="danger">
          <FormattedMessage id="demo.incomplete" />
        </Notice>
      )}
      {(stage === 'failed' || stage === 'tooMany' || stage === 'refused') && (
        <Notice tone="danger">
          <FormattedMessage id={`demo.outcome.${stage}`} />
        </Notice>
      )}
      <FormActions>
        <Button type="submit" variant="primary" isPending={stage === 'sending'}>
          <FormattedMessage id={stage === 'sending' ? 'demo.sending' : 'demo.send'} />
        </Button>
      </FormActions>
    </Form>
  );
}

function Sent({ onDone }: { onDone: () => void }): ReactNode {
  return (
    <>
      <Notice icon={CircleCheck}>
        <FormattedMessage id="demo.outcome.sent" />
      </Notice>
      <FormActions>
        {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- It takes over from the button that has just gone. */}
        <Button variant="primary" autoFocus onPress={onDone}>
          <FormattedMessage id="demo.done" />
        </Button>
      </FormActions>
    </>
  );
}
