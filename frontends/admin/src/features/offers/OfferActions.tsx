import { useMutation } from '@tanstack/react-query';
import { type Offer, offerRoutes } from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';
import { errorMessageOf } from '@valvur/sdk/panel';
import { ActionMenu, Button, ButtonRow, type MenuAction, saveFile, showToast } from '@valvur/ui';
import { Download, Send, Trash2, Undo2 } from 'lucide-react';
import { Copy, Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useStartOffer } from './offer-origin.ts';
import { EraseOfferDialog, SendOfferDialog, WithdrawOfferDialog } from './OfferDialogs.tsx';

const DIALOGS = { send: SendOfferDialog, withdraw: WithdrawOfferDialog, erase: EraseOfferDialog };

/** While a draft has changes that are not saved, nothing can be made of its saved state by mistake. */
export function OfferActions({ offer, isEdited }: { offer: Offer; isEdited: boolean }): ReactNode {
  const intl = useIntl();
  const { api } = usePlatform();
  const startOffer = useStartOffer();
  const [asked, setAsked] = useState<keyof typeof DIALOGS>();
  const { id, number, state } = offer;
  const download = useMutation({
    mutationFn: () => api.download(offerRoutes.downloadOffer, { params: { id } }),
    onSuccess: (file) => saveFile(file, intl.formatMessage({ id: 'offers.fileName' }, { number })),
    onError: (error) =>
      showToast({ type: 'error', message: intl.formatMessage({ id: errorMessageOf(error) }) }),
  });

  const actions: MenuAction[] = [
    {
      label: intl.formatMessage({ id: 'offers.copy' }),
      icon: Copy,
      isDisabled: isEdited,
      onAction: () => startOffer({ offer }),
    },
  ];
  if (state === 'sent')
    actions.push({
      label: intl.formatMessage({ id: 'offers.withdraw' }),
      icon: Undo2,
      onAction: () => setAsked('withdraw'),
    });
  if (state !== 'accepted')
    actions.push({
      label: intl.formatMessage({ id: 'action.delete' }),
      icon: Trash2,
      isDestructive: true,
      onAction: () => setAsked('erase'),
    });
  const Dialog = asked && DIALOGS[asked];

  return (
    <ButtonRow>
      <Button
        icon={Download}
        isDisabled={isEdited}
        isPending={download.isPending}
        onPress={() => download.mutate()}
      >
        PDF
      </Button>
      {(state === 'draft' || state === 'sent') && (
        <Button
          variant={state === 'draft' ? 'primary' : 'secondary'}
          icon={Send}
          isDisabled={isEdited}
          onPress={() => setAsked('send')}
        >
          <FormattedMessage id={state === 'draft' ? 'offers.send' : 'offers.sendAgain'} />
        </Button>
      )}
      <ActionMenu actions={actions}>
        <Button icon={Ellipsis} aria-label={intl.formatMessage({ id: 'offers.more' })} />
      </ActionMenu>
      {Dialog && <Dialog offer={offer} onClose={() => setAsked(undefined)} />}
    </ButtonRow>
  );
}
