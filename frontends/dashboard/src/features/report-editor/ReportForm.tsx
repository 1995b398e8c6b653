import { type Report, type ReportDetails, reportRoutes, ReportStep, ReportType } from '@valvur/contracts';
import { useCommand, useCompany, useLanguage, usePathTo, useUser } from '@valvur/sdk';
import { ErrorNotice, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import {
  AFTER_SAVING,
  Button,
  ButtonRow,
  FieldRow,
  Form,
  FormCard,
  FormText,
  LinkButton,
  RadioCards,
  Section,
  Select,
  TextField,
  UnsavedGuard,
} from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate, useSearchParams } from 'react-router';
import { PeriodFields } from '../reports/PeriodFields.tsx';
import { describeType } from '../reports/report-types.ts';
import { hasStep } from './fitting-kinds.ts';
import { parseReport, type ReportDraft, reportDraftOf } from './report-draft.ts';
import { ScheduleFields } from './ScheduleFields.tsx';
import { TypeFields } from './TypeFields.tsx';

/** Without a saved report, it adds one of the type in `?type=`. */
export function ReportForm({ saved }: { saved?: Report }): ReactNode {
  const intl = useIntl();
  const navigate = useNavigate();
  const pathTo = usePathTo();
  const language = useLanguage();
  const announce = useAnnounceChange();
  const create = useCommand(reportRoutes.createReport);
  const update = useCommand(reportRoutes.updateReport);
  const { isPending, error } = saved ? update : create;
  const initial = useInitialDraft(saved);
  const { submit, ...fields } = useDraft(initial, (draft: ReportDraft) => parseReport(draft, language));
  const { draft, errorOf, change } = fields;

  function onSuccess({ id, name }: Report): void {
    announce(intl.formatMessage({ id: 'report.saved' }, { name }));
    void navigate(pathTo('report', { id }), AFTER_SAVING);
  }

  function save(body: ReportDetails): void {
    if (isPending) return;
    if (saved) update.mutate({ params: { id: saved.id }, body }, { onSuccess });
    else create.mutate({ body }, { onSuccess });
  }

  return (
    <Form onSubmit={() => submit(save)}>
      <FormCard>
        <TextField
          label={intl.formatMessage({ id: 'form.name' })}
          value={draft.name}
          error={errorOf('name')}
          onChange={(name) => change({ name })}
        />
        <RadioCards
          label={intl.formatMessage({ id: 'report.type' })}
          options={ReportType.options.map((type) => describeType(intl, type))}
          value={draft.type}
          onChange={(type) => change({ type })}
        />
      </FormCard>
      <Section title={intl.formatMessage({ id: 'report.covers' })}>
        <FormCard>
          <TypeFields {...fields} />
        </FormCard>
      </Section>
      <Section title={intl.formatMessage({ id: 'report.when' })}>
        <FormCard>
          <FormText>
            <FormattedMessage id="report.when.about" />
          </FormText>
          <FieldRow>
            <PeriodFields
              value={draft.period}
              error={errorOf('period')}
              onChange={(period) => change({ period })}
            />
            {hasStep(draft.type) && (
              <Select
                label={intl.formatMessage({ id: 'report.step' })}
                options={ReportStep.options.map((id) => ({
                  id,
                  label: intl.formatMessage({ id: `report.step.${id}` }),
                }))}
                value={draft.step}
                onChange={(step) => change({ step })}
              />
            )}
          </FieldRow>
        </FormCard>
      </Section>
      <Section title={intl.formatMessage({ id: 'report.mail' })}>
        <FormCard>
          <ScheduleFields {...fields} />
        </FormCard>
      </Section>
      <ErrorNotice error={error} />
      <ButtonRow>
        <Button type="submit" variant="primary" isPending={isPending}>
          <FormattedMessage id="report.save" />
        </Button>
        <LinkButton to={saved ? pathTo('report', { id: saved.id }) : pathTo('reports')}>
          <FormattedMessage id="form.cancel" />
        </LinkButton>
      </ButtonRow>
      {draft !== initial && <UnsavedGuard />}
    </Form>
  );
}

function useInitialDraft(saved: Report | undefined): ReportDraft {
  const [query] = useSearchParams();
  const context = {
    language: useLanguage(),
    userId: useUser()?.id,
    siteIds: useCompany()?.siteIds ?? null,
    type: ReportType.catch('line').parse(query.get('type')),
  };
  const [initial] = useState(() => reportDraftOf(saved, context));
  return initial;
}
