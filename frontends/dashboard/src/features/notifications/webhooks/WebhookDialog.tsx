import { type Webhook, WebhookFormat, webhookRoutes } from '@valvur/contracts';
import { useCommand, useLanguage } from '@valvur/sdk';
import { FormDialog, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import { Select, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { LanguageField } from '../LanguageField.tsx';
import { parseWebhook, type WebhookDraft, type WebhookFields } from './webhook-draft.ts';
import { WebhookSecretDialog } from './WebhookSecretDialog.tsx';

interface WebhookDialogProps {
  /** Without one, it adds one. */
  webhook?: Webhook;
  onSaved?: (webhook: Webhook) => void;
  onClose: () => void;
}

export function WebhookDialog({ webhook, onSaved, onClose }: WebhookDialogProps): ReactNode {
  const intl = useIntl();
  const pageLanguage = useLanguage();
  const create = useCommand(webhookRoutes.createWebhook);
  const update = useCommand(webhookRoutes.changeWebhook);
  const announce = useAnnounceChange();
  const initial: WebhookDraft = {
    name: webhook?.name ?? '',
    url: '',
    format: webhook?.format ?? 'standard',
    language: webhook?.language ?? pageLanguage,
  };
  const { draft, change, errorOf, submit } = useDraft(initial, (typed: WebhookDraft) =>
    parseWebhook(typed, { isSaved: webhook !== undefined }),
  );

  function onSuccess(saved: Webhook): void {
    const { name, format } = saved;
    onSaved?.(saved);
    announce(intl.formatMessage({ id: 'notifications.saved' }, { name }));
    // Slack and Teams check no signature, so their secret is of no use to anyone.
    if (webhook || format !== 'standard') onClose();
  }

  function save(body: WebhookFields): void {
    if (webhook) update.mutate({ params: { id: webhook.id }, body }, { onSuccess });
    else if (body.url) create.mutate({ body: { ...body, url: body.url } }, { onSuccess });
  }

  if (create.data?.format === 'standard')
    return <WebhookSecretDialog webhook={create.data} onClose={onClose} />;
  return (
    <FormDialog
      title={intl.formatMessage({ id: webhook ? 'webhook.edit' : 'webhook.add' })}
      submitLabel={intl.formatMessage({ id: 'form.save' })}
      command={webhook ? update : create}
      onSubmit={() => submit(save)}
      onClose={onClose}
    >
      <TextField
        label={intl.formatMessage({ id: 'form.name' })}
        value={draft.name}
        error={errorOf('name')}
        onChange={(name) => change({ name })}
      />
      <Select
        label={intl.formatMessage({ id: 'webhook.format' })}
        description={intl.formatMessage({ id: `webhook.hint.${draft.format}` })}
        options={WebhookFormat.options.map((id) => ({
          id,
          label: intl.formatMessage({ id: `webhook.format.${id}` }),
        }))}
        value={draft.format}
        onChange={(format) => change({ format })}
      />
      <TextField
        type="url"
        label={intl.formatMessage({ id: 'webhook.url' })}
        description={intl.formatMessage(
          { id: webhook ? 'webhook.url.kept' : 'webhook.url.description' },
          { host: webhook?.host },
        )}
        value={draft.url}
        error={errorOf('url')}
        onChange={(url) => change({ url })}
      />
      <LanguageField value={draft.language} onChange={(language) => change({ language })} />
    </FormDialog>
  );
}
