import { type ChangeGateway, type Gateway, gatewayRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { FormDialog, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import { Checkbox } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { draftOf, type GatewayDraft, parseChanges } from './gateway-draft.ts';
import { GatewayFields } from './GatewayFields.tsx';
import { useGatewayFormContext } from './useGatewayFormContext.ts';

export function EditGatewayDialog({
  gateway,
  onClose,
}: {
  gateway: Gateway;
  onClose: () => void;
}): ReactNode {
  const intl = useIntl();
  const update = useCommand(gatewayRoutes.changeGateway);
  const announce = useAnnounceChange();
  const context = useGatewayFormContext();
  const [opened] = useState(() => draftOf(gateway));
  const form = useDraft(opened, (typed: GatewayDraft) => parseChanges(opened, typed, context));

  function finish({ name }: Gateway): void {
    announce(intl.formatMessage({ id: 'gateway.saved' }, { name }));
    onClose();
  }

  function save(body: ChangeGateway): void {
    update.mutate({ params: { id: gateway.id }, body }, { onSuccess: finish });
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'gateway.edit.title' })}
      submitLabel={intl.formatMessage({ id: 'form.save' })}
      command={update}
      onSubmit={() => form.submit(save)}
      onClose={onClose}
    >
      <GatewayFields {...form} />
      <Checkbox
        description={intl.formatMessage({ id: 'gateway.active.description' })}
        isSelected={form.draft.isActive}
        onChange={(isActive) => form.change({ isActive })}
      >
        <FormattedMessage id="gateway.status.active" />
      </Checkbox>
    </FormDialog>
  );
}
