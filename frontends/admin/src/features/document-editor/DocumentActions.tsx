import { documentRoutes, type Language, type SiteDocument } from '@valvur/contracts';
import { useCommand, usePathTo } from '@valvur/sdk';
import { ConfirmationDialog } from '@valvur/sdk/panel';
import {
  AFTER_SAVING,
  ActionMenu,
  Button,
  ButtonRow,
  LinkButton,
  type MenuAction,
  showToast,
} from '@valvur/ui';
import { Ellipsis, ExternalLink, EyeOff, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { publicPathOf } from '../documents/document-facts.ts';

interface DocumentActionsProps {
  document: SiteDocument;
  name: string;
  /** Of the public page to link to. */
  language: Language;
  onWithdrawn: (document: SiteDocument) => void;
}

export function DocumentActions({ document, name, language, onWithdrawn }: DocumentActionsProps): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const withdraw = useCommand(documentRoutes.withdrawDocument);
  const remove = useCommand(documentRoutes.deleteDocument);
  const [dialog, setDialog] = useState<'withdraw' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const request = { params: { id: document.id } };
  const publicPath = publicPathOf(document, language);

  function finishWithdrawing(withdrawn: SiteDocument): void {
    onWithdrawn(withdrawn);
    showToast({ message: intl.formatMessage({ id: 'document.withdrawn' }) });
    close();
  }

  function finishDeleting(): void {
    showToast({ message: intl.formatMessage({ id: 'document.deleted' }, { name }) });
    void navigate(`${pathTo('documents')}?kind=${document.kind}`, AFTER_SAVING);
  }

  const actions: MenuAction[] = [
    {
      label: intl.formatMessage({ id: 'document.withdraw' }),
      icon: EyeOff,
      isDisabled: document.state === 'draft',
      onAction: () => setDialog('withdraw'),
    },
    {
      label: intl.formatMessage({ id: 'action.delete' }),
      icon: Trash2,
      isDestructive: true,
      onAction: () => setDialog('delete'),
    },
  ];

  return (
    <ButtonRow>
      {publicPath && (
        <LinkButton opensNewTab icon={ExternalLink} to={publicPath}>
          <FormattedMessage id="document.view" />
        </LinkButton>
      )}
      {document.kind !== 'legal' && (
        <ActionMenu actions={actions}>
          <Button icon={Ellipsis} aria-label={intl.formatMessage({ id: 'document.moreActions' })} />
        </ActionMenu>
      )}
      {dialog === 'withdraw' && (
        <ConfirmationDialog
          name={name}
          wording={{
            title: intl.formatMessage({ id: 'document.withdraw.title' }, { name }),
            warning: intl.formatMessage({ id: 'document.withdraw.warning' }),
            yes: intl.formatMessage({ id: 'document.withdraw.yes' }),
          }}
          command={withdraw}
          onConfirm={() => withdraw.mutate(request, { onSuccess: finishWithdrawing })}
          onClose={close}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmationDialog
          name={name}
          wording={{ warning: intl.formatMessage({ id: 'document.delete.warning' }) }}
          command={remove}
          onConfirm={() => remove.mutate(request, { onSuccess: finishDeleting })}
          onClose={close}
        />
      )}
    </ButtonRow>
  );
}
