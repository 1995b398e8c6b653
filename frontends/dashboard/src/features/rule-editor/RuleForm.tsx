import type { Rule, Sensor } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { type DraftFields, ErrorNotice, useDraft } from '@valvur/sdk/panel';
import { sortKinds } from '@valvur/sdk/sensors';
import {
  Button,
  ButtonRow,
  Checkbox,
  Form,
  FormCard,
  LinkButton,
  Section,
  TextField,
  UnsavedGuard,
} from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { TargetFields } from '../rules/TargetFields.tsx';
import { useSensor } from '../sensors/sensor-queries.ts';
import { ActionsField } from './ActionsField.tsx';
import { AlarmFields, ScheduleFields } from './AlarmFields.tsx';
import { ConditionFields } from './ConditionFields.tsx';
import { PresetField } from './PresetField.tsx';
import { parseRule, type RuleDraft, withKind } from './rule-draft.ts';
import { refusedErrors, type RuleField } from './rule-errors.ts';
import styles from './RuleForm.module.css';
import { RulePreview } from './RulePreview.tsx';
import { useSaveRule } from './useSaveRule.tsx';

interface RuleFormProps {
  /** Without one, it adds a rule. */
  saved?: Rule;
  initial: RuleDraft;
  returnPath: string;
}

export function RuleForm({ saved, initial, returnPath }: RuleFormProps): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const { save, command, dialog } = useSaveRule(saved, returnPath);
  const form = useDraft(initial, (typed: RuleDraft) => parseRule(typed, language));
  const { draft } = form;
  const [untouched] = useState(initial);
  const sensor = useSensor(draft.scope === 'sensor' ? draft.sensorId : undefined).data;
  const { errors } = parseRule(draft, language);
  const refused = refusedErrors(command.error, draft.actions);

  function errorOf(field: RuleField): string | undefined {
    return form.wordError(errors[field] ?? refused[field]);
  }

  function change(changes: Partial<RuleDraft>): void {
    // A refusal is about what was sent, and no longer about this.
    if (command.error) command.reset();
    form.change(changes);
  }

  function offerFirstKind({ kinds }: Sensor): void {
    if (!draft.kind) change(withKind(draft, sortKinds(kinds)[0]));
  }

  const fields: DraftFields<RuleDraft> = { draft, errorOf, change };

  return (
    <>
      <Form onSubmit={() => form.submit(save)}>
        <div className={styles.editor}>
          <div className={styles.fields}>
            <FormCard>
              {!saved && <PresetField {...fields} sensor={sensor} />}
              <TextField
                label={intl.formatMessage({ id: 'form.name' })}
                placeholder={intl.formatMessage({ id: 'rule.name.example' })}
                value={draft.name}
                error={errorOf('name')}
                onChange={(name) => change({ name })}
              />
              <Checkbox isSelected={draft.active} onChange={(active) => change({ active })}>
                <FormattedMessage id="rule.active" />
              </Checkbox>
            </FormCard>
            <Section title={intl.formatMessage({ id: 'rule.part.where' })}>
              <FormCard>
                <TargetFields {...fields} onSensor={offerFirstKind} />
                <ScheduleFields {...fields} />
              </FormCard>
            </Section>
            <Section title={intl.formatMessage({ id: 'rule.part.if' })}>
              <FormCard>
                <ConditionFields {...fields} sensor={sensor} />
              </FormCard>
            </Section>
            <Section title={intl.formatMessage({ id: 'rule.part.then' })}>
              <FormCard>
                <AlarmFields {...fields} />
                <ActionsField
                  value={draft.actions}
                  errorAt={(place) => errorOf(`actions.${place}`)}
                  onChange={(actions) => change({ actions })}
                />
              </FormCard>
            </Section>
          </div>
          <div className={styles.preview}>
            <RulePreview draft={draft} sensor={sensor} />
          </div>
          <div className={styles.buttons}>
            <ErrorNotice error={command.error} />
            <ButtonRow>
              <Button type="submit" variant="primary" isPending={command.isPending}>
                <FormattedMessage id="rule.save" />
              </Button>
              <LinkButton to={returnPath}>
                <FormattedMessage id="form.cancel" />
              </LinkButton>
            </ButtonRow>
          </div>
        </div>
      </Form>
      {dialog}
      {draft !== untouched && <UnsavedGuard />}
    </>
  );
}
