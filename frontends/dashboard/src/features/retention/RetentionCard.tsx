import { useMutation } from '@tanstack/react-query';
import { type RetentionImpact, retentionRoutes } from '@valvur/contracts';
import { useCommand, useLanguage, usePlatform, useResource } from '@valvur/sdk';
import { ErrorNotice, Loaded, useDraft } from '@valvur/sdk/panel';
import { Button, Form, FormActions, FormCard, FormText, NumberField, Section, showToast } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { parseRetention, type RetentionDraft } from './retention-draft.ts';
import { ShorteningConfirmation } from './ShorteningConfirmation.tsx';

export function RetentionCard(): ReactNode {
  const intl = useIntl();
  const retention = useResource(retentionRoutes.getRetention, {}, { changedBy: ['telemetry.retention.'] });
  return (
    <Section title={intl.formatMessage({ id: 'retention.title' })}>
      <Loaded query={retention}>
        {({ days }) => (
          <FormCard>
            <RetentionForm presentDays={days} />
          </FormCard>
        )}
      </Loaded>
    </Section>
  );
}

function RetentionForm({ presentDays }: { presentDays: number }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const { api } = usePlatform();
  const { draft, change, errorOf, submit } = useDraft(
    { days: String(presentDays) },
    (typed: RetentionDraft) => parseRetention(typed, language),
  );
  const save = useCommand(retentionRoutes.changeRetention);
  // A mutation, so that the count is made at the press and never comes from a cache.
  const shortening = useMutation({
    mutationFn: async (days: number): Promise<{ days: number; impact: RetentionImpact }> => ({
      days,
      impact: await api.call(retentionRoutes.getRetentionImpact, { query: { days } }),
    }),
  });
  const isPending = save.isPending || shortening.isPending;

  function send(days: number, acceptLoss: boolean): void {
    const onSuccess = (): void => {
      shortening.reset();
      showToast({ message: intl.formatMessage({ id: 'retention.saved' }, { days }) });
    };
    save.mutate({ body: { days, acceptLoss } }, { onSuccess });
  }

  function request(days: number): void {
    if (isPending) return;
    save.reset();
    shortening.reset();
    if (days < presentDays) shortening.mutate(days);
    else send(days, false);
  }

  const asked = shortening.data;
  return (
    <>
      <Form onSubmit={() => submit(request)}>
        <FormText>
          <FormattedMessage id="retention.description" />
        </FormText>
        <NumberField
          label={intl.formatMessage({ id: 'retention.days' })}
          unit={intl.formatMessage({ id: 'sensor.unit.day' })}
          isNeverNegative
          value={draft.days}
          error={errorOf('days')}
          onChange={(days) => change({ days })}
        />
        {!asked && <ErrorNotice error={shortening.error ?? save.error} />}
        <FormActions>
          <Button type="submit" isPending={isPending}>
            <FormattedMessage id="retention.save" />
          </Button>
        </FormActions>
      </Form>
      {asked && (
        <ShorteningConfirmation
          {...asked}
          command={save}
          onConfirm={() => send(asked.days, true)}
          onClose={shortening.reset}
        />
      )}
    </>
  );
}
