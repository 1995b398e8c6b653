import { apiKeyRoutes, ApiKeyScope, type CreateApiKey } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { FormDialog, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import { CheckboxGroup, Select, TextField, useNow } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { SiteLimitField } from '../sites/SiteLimitField.tsx';
import { type KeyDraft, LIFETIMES, parseKey } from './key-draft.ts';
import { SecretDialog } from './SecretDialog.tsx';

const BLANK: KeyDraft = { name: '', scopes: [], siteIds: null, lifetime: 'never' };

export function CreateKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const intl = useIntl();
  const now = useNow();
  const create = useCommand(apiKeyRoutes.createApiKey);
  const announce = useAnnounceChange();
  const { draft, change, errorOf, submit } = useDraft(BLANK, (typed: KeyDraft) => parseKey(typed, now));

  function save(body: CreateApiKey): void {
    const message = intl.formatMessage({ id: 'apiKey.created' }, { name: body.name });
    create.mutate({ body }, { onSuccess: () => announce(message) });
  }

  function labelOf(lifetime: KeyDraft['lifetime']): string {
    return lifetime === 'never'
      ? intl.formatMessage({ id: 'apiKey.expiry.never' })
      : intl.formatMessage({ id: 'apiKey.expiry.days' }, { days: Number(lifetime) });
  }

  if (create.data) return <SecretDialog apiKey={create.data} onClose={onClose} />;
  return (
    <FormDialog
      title={intl.formatMessage({ id: 'apiKey.create' })}
      submitLabel={intl.formatMessage({ id: 'apiKey.submit' })}
      command={create}
      onSubmit={() => submit(save)}
      onClose={onClose}
    >
      <TextField
        label={intl.formatMessage({ id: 'form.name' })}
        description={intl.formatMessage({ id: 'apiKey.name.description' })}
        value={draft.name}
        error={errorOf('name')}
        onChange={(name) => change({ name })}
      />
      <CheckboxGroup
        label={intl.formatMessage({ id: 'apiKey.scopes' })}
        options={[...ApiKeyScope.values].map((id) => ({
          id,
          label: intl.formatMessage({ id: `scope.${id}` }),
        }))}
        value={draft.scopes}
        error={errorOf('scopes')}
        onChange={(scopes) => change({ scopes })}
      />
      <SiteLimitField
        description={intl.formatMessage({ id: 'apiKey.siteLimit' })}
        value={draft.siteIds}
        error={errorOf('siteIds')}
        onChange={(siteIds) => change({ siteIds })}
      />
      <Select
        label={intl.formatMessage({ id: 'list.expires' })}
        options={LIFETIMES.map((id) => ({ id, label: labelOf(id) }))}
        value={draft.lifetime}
        onChange={(lifetime) => change({ lifetime })}
      />
    </FormDialog>
  );
}
