import { type Screen, screenRoutes } from '@valvur/contracts';
import { useCommand, usePathTo } from '@valvur/sdk';
import { ConfirmationDialog } from '@valvur/sdk/panel';
import { AFTER_SAVING, Button, showToast } from '@valvur/ui';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate } from 'react-router';

export function DeleteScreen({ screen: { id, name } }: { screen: Screen }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const removal = useCommand(screenRoutes.deleteScreen);
  const [isAsking, setAsking] = useState(false);

  function close(): void {
    setAsking(false);
    removal.reset();
  }

  function onSuccess(): void {
    showToast({ message: intl.formatMessage({ id: 'delete.done' }, { name }) });
    void navigate(pathTo('screens'), AFTER_SAVING);
  }

  return (
    <>
      <Button icon={Trash2} onPress={() => setAsking(true)}>
        <FormattedMessage id="delete.action" />
      </Button>
      {isAsking && (
        <ConfirmationDialog
          name={name}
          wording={{ warning: intl.formatMessage({ id: 'delete.warning' }) }}
          command={removal}
          onConfirm={() => removal.mutate({ params: { id } }, { onSuccess })}
          onClose={close}
        />
      )}
    </>
  );
}
