import { MAX_HOLD_SECONDS, MAX_NAME_LENGTH, type Rule, ruleRoutes } from '@valvur/contracts';
import { useCommand, useLanguage, useUser } from '@valvur/sdk';
import { Button, Form, FormActions, Modal, NumberField, showToast, TextField } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { ErrorNotice } from '../../loading/ErrorNotice.tsx';
import type { SeriesRef } from '../sensors/series-link.ts';
import { ConditionFields } from './ConditionFields.tsx';
import { parseDraft, type RuleDraft } from './rule-draft.ts';
import { SeriesFields } from './SeriesFields.tsx';

const LIMITS_IN_ERRORS = { max: MAX_NAME_LENGTH, maxMinutes: MAX_HOLD_SECONDS / 60 };

export function AddRuleDialog({ series, onClose }: { series?: SeriesRef; onClose: () => void }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const email = useUser()?.email ?? '';
  const create = useCommand(ruleRoutes.createRule);
  const [draft, setDraft] = useState<RuleDraft>({
    name: '',
    type: 'above',
    limit: '',
    holdMinutes: '',
    email,
    ...series,
  });
  const [showErrors, setShowErrors] = useState(false);
  const { rule, errors } = parseDraft(draft, language);

  function change(fields: Partial<RuleDraft>): void {
    setDraft((current) => ({ ...current, ...fields }));
  }

  function errorOf(field: keyof RuleDraft): string | undefined {
    const id = errors[field];
    return showErrors && id ? intl.formatMessage({ id }, LIMITS_IN_ERRORS) : undefined;
  }

  function finish({ name }: Rule): void {
    showToast({ message: intl.formatMessage({ id: 'rule.added' }, { name }) });
    onClose();
  }

  function submit(): void {
    setShowErrors(true);
    if (rule && !create.isPending) create.mutate({ body: rule }, { onSuccess: finish });
  }

  return (
    <Modal title={intl.formatMessage({ id: 'rule.dialog' })} onClose={onClose}>
      <Form onSubmit={submit}>
        <TextField
          label={intl.formatMessage({ id: 'rule.name' })}
          placeholder={intl.formatMessage({ id: 'rule.name.example' })}
          value={draft.name}
          error={errorOf('name')}
          onChange={(name) => change({ name })}
        />
        <SeriesFields draft={draft} errorOf={errorOf} onChange={change} />
        <ConditionFields draft={draft} errorOf={errorOf} onChange={change} />
        <NumberField
          label={intl.formatMessage({ id: 'rule.hold' })}
          isNeverNegative
          description={intl.formatMessage({ id: 'rule.hold.description' })}
          unit={intl.formatMessage({ id: 'rule.hold.unit' })}
          value={draft.holdMinutes}
          error={errorOf('holdMinutes')}
          onChange={(holdMinutes) => change({ holdMinutes })}
        />
        <TextField
          label={intl.formatMessage({ id: 'rule.email' })}
          description={intl.formatMessage({ id: 'rule.email.description' })}
          type="email"
          autoComplete="email"
          value={draft.email}
          error={errorOf('email')}
          onChange={(address) => change({ email: address })}
        />
        <ErrorNotice error={create.error} />
        <FormActions>
          <Button onPress={onClose}>
            <FormattedMessage id="form.cancel" />
          </Button>
          <Button type="submit" variant="primary" isPending={create.isPending}>
            <FormattedMessage id="rule.save" />
          </Button>
        </FormActions>
      </Form>
    </Modal>
  );
}
