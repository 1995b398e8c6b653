import { type ChannelHealth, channelRoutes } from '@valvur/contracts';
import { useCommand, useLanguage } from '@valvur/sdk';
import { ErrorNotice, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import { Button, Form, FormActions, FormCard, FormText, Notice, NumberField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { type CapDraft, capWarningOf, parseCap } from './sms-cap.ts';

export function SmsCapCard({ sms }: { sms: ChannelHealth['sms'] }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const setCap = useCommand(channelRoutes.setSmsCap);
  const announce = useAnnounceChange();
  const { draft, change, errorOf, submit } = useDraft({ cap: String(sms.cap) }, (typed: CapDraft) =>
    parseCap(typed, sms.highestCap, language),
  );
  const warning = capWarningOf(sms);

  function save(cap: number): void {
    setCap.mutate(
      { body: { cap } },
      { onSuccess: () => announce(intl.formatMessage({ id: 'smsCap.saved' })) },
    );
  }

  return (
    <FormCard>
      <strong>
        <FormattedMessage id="smsCap.used" values={sms} />
      </strong>
      {warning && (
        <Notice tone="warning">
          <FormattedMessage id={`smsCap.warning.${warning}`} />
        </Notice>
      )}
      <FormText>
        <FormattedMessage id="smsCap.description" />
      </FormText>
      <Form onSubmit={() => submit(save)}>
        <NumberField
          isNeverNegative
          label={intl.formatMessage({ id: 'smsCap.label' })}
          description={intl.formatMessage({ id: 'smsCap.highest' }, sms)}
          value={draft.cap}
          error={errorOf('cap')}
          onChange={(cap) => change({ cap })}
        />
        <ErrorNotice error={setCap.error} />
        <FormActions>
          <Button type="submit" variant="primary" isPending={setCap.isPending}>
            <FormattedMessage id="form.save" />
          </Button>
        </FormActions>
      </Form>
    </FormCard>
  );
}
