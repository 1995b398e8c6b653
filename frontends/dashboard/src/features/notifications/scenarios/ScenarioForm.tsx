import { type Scenario, type ScenarioDetails, scenarioRoutes } from '@valvur/contracts';
import { useCommand, useCompany, useLanguage, usePathTo } from '@valvur/sdk';
import { ErrorNotice, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import {
  AFTER_SAVING,
  Button,
  ButtonRow,
  Form,
  FormCard,
  LinkButton,
  Section,
  UnsavedGuard,
} from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { RecipientsField } from '../recipients/RecipientsField.tsx';
import { EscalationFields } from './EscalationFields.tsx';
import { parseScenario, type ScenarioDraft, scenarioDraftOf } from './scenario-draft.ts';
import { AlarmFields, TimeFields } from './ScenarioFields.tsx';

/** Without a saved scenario, it adds one. */
export function ScenarioForm({ saved }: { saved?: Scenario }): ReactNode {
  const intl = useIntl();
  const navigate = useNavigate();
  const listPath = usePathTo()('scenarios');
  const create = useCommand(scenarioRoutes.createScenario);
  const update = useCommand(scenarioRoutes.updateScenario);
  const { isPending, error } = saved ? update : create;
  const announce = useAnnounceChange();
  const language = useLanguage();
  const [initial] = useState(scenarioDraftOf(saved, useCompany()?.timeZone, language));
  const { submit, ...fields } = useDraft(initial, (draft: ScenarioDraft) => parseScenario(draft, language));

  function onSuccess({ name }: Scenario): void {
    announce(intl.formatMessage({ id: 'notifications.saved' }, { name }));
    void navigate(listPath, AFTER_SAVING);
  }

  function save(body: ScenarioDetails): void {
    if (isPending) return;
    if (saved) update.mutate({ params: { id: saved.id }, body }, { onSuccess });
    else create.mutate({ body }, { onSuccess });
  }

  return (
    <Form onSubmit={() => submit(save)}>
      <FormCard>
        <AlarmFields {...fields} />
      </FormCard>
      <Section title={intl.formatMessage({ id: 'scenario.who' })}>
        <FormCard>
          <RecipientsField
            value={fields.draft.recipients}
            siteIds={fields.draft.siteIds}
            error={fields.errorOf('recipients')}
            onChange={(recipients) => fields.change({ recipients })}
          />
        </FormCard>
      </Section>
      <Section title={intl.formatMessage({ id: 'escalation.title' })}>
        <FormCard>
          <EscalationFields {...fields} />
        </FormCard>
      </Section>
      <Section title={intl.formatMessage({ id: 'scenario.when' })}>
        <FormCard>
          <TimeFields {...fields} />
        </FormCard>
      </Section>
      <ErrorNotice error={error} />
      <ButtonRow>
        <Button type="submit" variant="primary" isPending={isPending}>
          <FormattedMessage id="form.save" />
        </Button>
        <LinkButton to={listPath}>
          <FormattedMessage id="form.cancel" />
        </LinkButton>
      </ButtonRow>
      {fields.draft !== initial && <UnsavedGuard />}
    </Form>
  );
}
