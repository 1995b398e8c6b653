import { useLanguage } from '@valvur/sdk';
import type { DraftFields } from '@valvur/sdk/panel';
import { Button, ButtonRow, FormText, Notice, NumberField } from '@valvur/ui';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import card from '../recipients/RecipientCard.module.css';
import { RecipientsField } from '../recipients/RecipientsField.tsx';
import { MAX_STEPS, parseStep, stepAfter, type StepDraft } from './escalation-draft.ts';
import type { ScenarioDraft } from './scenario-draft.ts';

/** Who else is told, and when, while nobody acknowledges an alarm. */
export function EscalationFields({ draft, change, errorOf }: DraftFields<ScenarioDraft>): ReactNode {
  const { escalation, siteIds } = draft;
  const intl = useIntl();
  const language = useLanguage();
  const showsErrors = errorOf('escalation') !== undefined;

  function fieldsOf(step: StepDraft, index: number): ReactNode {
    const name = intl.formatMessage({ id: 'escalation.step' }, { number: index + 1 });
    const errors = showsErrors ? parseStep(step, language).errors : {};
    const changeStep = (fields: Partial<StepDraft>): void =>
      change({ escalation: escalation.with(index, { ...step, ...fields }) });

    return (
      <fieldset key={step.key} className={card.card} aria-label={name}>
        <div className={card.header}>
          <strong>{name}</strong>
          <Button
            variant="quiet"
            icon={X}
            aria-label={intl.formatMessage({ id: 'escalation.remove' }, { number: index + 1 })}
            onPress={() => change({ escalation: escalation.toSpliced(index, 1) })}
          />
        </div>
        <NumberField
          isNeverNegative
          label={intl.formatMessage({ id: 'escalation.after' })}
          description={intl.formatMessage({ id: 'escalation.after.description' })}
          unit={intl.formatMessage({ id: 'escalation.after.unit' })}
          value={step.afterMinutes}
          error={errors.afterMinutes && intl.formatMessage({ id: errors.afterMinutes })}
          onChange={(afterMinutes) => changeStep({ afterMinutes })}
        />
        <RecipientsField
          value={step.recipients}
          siteIds={siteIds}
          error={errors.recipients && intl.formatMessage({ id: errors.recipients })}
          onChange={(recipients) => changeStep({ recipients })}
        />
      </fieldset>
    );
  }

  return (
    <>
      <FormText>
        <FormattedMessage id="escalation.description" values={{ max: MAX_STEPS }} />
      </FormText>
      {escalation.map(fieldsOf)}
      {escalation.length < MAX_STEPS && (
        <ButtonRow>
          <Button
            icon={Plus}
            onPress={() => change({ escalation: [...escalation, stepAfter(escalation.at(-1), language)] })}
          >
            <FormattedMessage id="escalation.add" />
          </Button>
        </ButtonRow>
      )}
      {showsErrors && <Notice tone="danger">{errorOf('escalation')}</Notice>}
    </>
  );
}
