import { type Rule, ruleRoutes, SEVERITIES } from '@valvur/contracts';
import { useCommand, useLanguage, useUser } from '@valvur/sdk';
import { NumberField, Select, showToast, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { FormDialog } from '../../forms/FormDialog.tsx';
import { useDraft } from '../../forms/useDraft.ts';
import type { SeriesRef } from '../sensors/series-link.ts';
import { ConditionFields } from './ConditionFields.tsx';
import { parseDraft, type RuleDraft } from './rule-draft.ts';
import { SeriesFields } from './SeriesFields.tsx';

export function AddRuleDialog({ series, onClose }: { series?: SeriesRef; onClose: () => void }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const email = useUser()?.email ?? '';
  const create = useCommand(ruleRoutes.createRule);
  const blank: RuleDraft = {
    name: '',
    type: 'above',
    limit: '',
    holdMinutes: '',
    severity: 'warning',
    email,
    ...series,
  };
  const { submit, ...fields } = useDraft(blank, (typed: RuleDraft) => parseDraft(typed, language));
  const { draft, change, errorOf } = fields;

  function finish({ name }: Rule): void {
    showToast({ message: intl.formatMessage({ id: 'rule.added' }, { name }) });
    onClose();
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'rule.dialog' })}
      submitLabel={intl.formatMessage({ id: 'rule.save' })}
      command={create}
      onSubmit={() => submit((body) => create.mutate({ body }, { onSuccess: finish }))}
      onClose={onClose}
    >
      <TextField
        label={intl.formatMessage({ id: 'rule.name' })}
        placeholder={intl.formatMessage({ id: 'rule.name.example' })}
        value={draft.name}
        error={errorOf('name')}
        onChange={(name) => change({ name })}
      />
      <SeriesFields {...fields} />
      <ConditionFields {...fields} />
      <NumberField
        label={intl.formatMessage({ id: 'rule.hold' })}
        isNeverNegative
        description={intl.formatMessage({ id: 'rule.hold.description' })}
        unit={intl.formatMessage({ id: 'rule.hold.unit' })}
        value={draft.holdMinutes}
        error={errorOf('holdMinutes')}
        onChange={(holdMinutes) => change({ holdMinutes })}
      />
      <Select
        label={intl.formatMessage({ id: 'rule.severity' })}
        description={intl.formatMessage({ id: 'rule.severity.description' })}
        options={SEVERITIES.map((id) => ({ id, label: intl.formatMessage({ id: `severity.${id}` }) }))}
        value={draft.severity}
        onChange={(severity) => change({ severity })}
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
    </FormDialog>
  );
}
