import { type Gateway, gatewayRoutes } from '@valvur/contracts';
import { useCommand, useCompany } from '@valvur/sdk';
import { showToast, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { FormDialog } from '../../forms/FormDialog.tsx';
import { useDraft } from '../../forms/useDraft.ts';
import { SitePicker } from '../sites/SitePicker.tsx';
import { CredentialsDialog } from './CredentialsDialog.tsx';
import { type GatewayDraft, parseGateway } from './gateway-draft.ts';

export function RegisterGatewayDialog({ onClose }: { onClose: () => void }): ReactNode {
  const intl = useIntl();
  const register = useCommand(gatewayRoutes.registerGateway);
  const needsSite = Boolean(useCompany()?.siteIds);
  const { draft, change, errorOf, submit } = useDraft({ name: '' }, (typed: GatewayDraft) =>
    parseGateway(typed, needsSite),
  );

  function confirm(gateway: Gateway): void {
    showToast({ message: intl.formatMessage({ id: 'register.done' }, { name: gateway.name }) });
  }

  if (register.data) return <CredentialsDialog gateway={register.data} onClose={onClose} />;
  return (
    <FormDialog
      title={intl.formatMessage({ id: 'register.title' })}
      submitLabel={intl.formatMessage({ id: 'register.submit' })}
      command={register}
      onSubmit={() => submit((body) => register.mutate({ body }, { onSuccess: confirm }))}
      onClose={onClose}
    >
      <TextField
        label={intl.formatMessage({ id: 'gateway.name' })}
        description={intl.formatMessage({ id: 'register.name.description' })}
        error={errorOf('name')}
        value={draft.name}
        onChange={(name) => change({ name })}
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- it is often the only field of a dialog just asked for
        autoFocus
      />
      <SitePicker
        isRequired={needsSite}
        value={draft.siteId}
        error={errorOf('siteId')}
        onChange={(siteId) => change({ siteId })}
      />
    </FormDialog>
  );
}
