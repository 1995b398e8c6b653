import { ssoRoutes, type SsoSettings } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { ErrorNotice, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import { Button, Checkbox, FieldRow, Form, FormActions, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { GroupRoleFields } from './GroupRoleFields.tsx';
import { BLANK_SSO, parseSso } from './sso-draft.ts';

export function SsoForm({ saved }: { saved: SsoSettings | undefined }): ReactNode {
  const intl = useIntl();
  const configure = useCommand(ssoRoutes.configureSso);
  const announce = useAnnounceChange();
  const { submit, ...fields } = useDraft(saved ?? BLANK_SSO, parseSso);
  const { draft, change, errorOf } = fields;

  function save(body: SsoSettings): void {
    if (configure.isPending) return;
    configure.mutate({ body }, { onSuccess: () => announce(intl.formatMessage({ id: 'sso.saved' })) });
  }

  return (
    <Form onSubmit={() => submit(save)}>
      <TextField
        label={intl.formatMessage({ id: 'sso.issuer' })}
        description={intl.formatMessage({ id: 'sso.issuer.description' })}
        placeholder="https://id.example.com/realms/main"
        inputMode="url"
        value={draft.issuer}
        error={errorOf('issuer')}
        onChange={(issuer) => change({ issuer })}
      />
      <FieldRow>
        <TextField
          label={intl.formatMessage({ id: 'credentials.clientId' })}
          description={intl.formatMessage({ id: 'sso.clientId.description' })}
          value={draft.clientId}
          error={errorOf('clientId')}
          onChange={(clientId) => change({ clientId })}
        />
        <TextField
          label={intl.formatMessage({ id: 'sso.domain' })}
          description={intl.formatMessage({ id: 'sso.domain.description' })}
          placeholder="example.com"
          inputMode="url"
          value={draft.domain}
          error={errorOf('domain')}
          onChange={(domain) => change({ domain })}
        />
      </FieldRow>
      <GroupRoleFields {...fields} />
      <Checkbox
        description={intl.formatMessage({ id: 'sso.required.description' })}
        isSelected={draft.required}
        onChange={(required) => change({ required })}
      >
        <FormattedMessage id="sso.required" />
      </Checkbox>
      <ErrorNotice error={configure.error} />
      <FormActions>
        <Button type="submit" variant="primary" isPending={configure.isPending}>
          <FormattedMessage id="form.save" />
        </Button>
      </FormActions>
    </Form>
  );
}
