import { useMutation } from '@tanstack/react-query';
import { type Offer, offerRoutes } from '@valvur/contracts';
import { useCommand, usePathTo, usePlatform } from '@valvur/sdk';
import { BillTable, ConfirmationDialog, FormDialog, useDay } from '@valvur/sdk/panel';
import { AFTER_SAVING, FormText, showToast } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { useFinish } from '../../forms/useFinish.ts';

interface OfferDialogProps {
  offer: Offer;
  onClose: () => void;
}

export function SendOfferDialog({ offer, onClose }: OfferDialogProps): ReactNode {
  const intl = useIntl();
  const day = useDay();
  const send = useCommand(offerRoutes.sendOffer);
  const { id, email } = offer;
  const finish = useFinish(intl.formatMessage({ id: 'offers.sent' }, { email }), onClose);
  return (
    <FormDialog
      title={intl.formatMessage({ id: 'offers.sendTitle' }, { email })}
      submitLabel={intl.formatMessage({ id: 'offers.sendNow' })}
      command={send}
      onSubmit={() => send.mutate({ params: { id } }, finish)}
      onClose={onClose}
    >
      <FormText>
        <FormattedMessage id="offers.sendText" values={{ day: day(offer.validUntil) }} />
      </FormText>
      <BillTable
        label={intl.formatMessage({ id: 'offers.firstInvoice' })}
        bill={offer.firstInvoice}
        currency={offer.terms.currency}
      />
    </FormDialog>
  );
}

export function WithdrawOfferDialog({ offer: { id, name, number }, onClose }: OfferDialogProps): ReactNode {
  const intl = useIntl();
  const withdraw = useCommand(offerRoutes.withdrawOffer);
  const finish = useFinish(intl.formatMessage({ id: 'offers.withdrawn' }), onClose);
  return (
    <ConfirmationDialog
      name={name}
      command={withdraw}
      wording={{
        title: intl.formatMessage({ id: 'offers.withdrawTitle' }, { number }),
        warning: intl.formatMessage({ id: 'offers.withdrawText' }),
        yes: intl.formatMessage({ id: 'offers.withdraw' }),
      }}
      onConfirm={() => withdraw.mutate({ params: { id } }, finish)}
      onClose={onClose}
    />
  );
}

export function EraseOfferDialog({ offer: { id, number }, onClose }: OfferDialogProps): ReactNode {
  const intl = useIntl();
  const { api } = usePlatform();
  const navigate = useNavigate();
  const pathTo = usePathTo();
  // `useCommand` would refetch the offer that has just gone.
  const erase = useMutation({
    mutationFn: () => api.call(offerRoutes.eraseOffer, { params: { id } }),
    onSuccess: () => {
      showToast({ message: intl.formatMessage({ id: 'offers.erased' }) });
      void navigate(pathTo('adminOffers'), AFTER_SAVING);
    },
  });
  return (
    <ConfirmationDialog
      name={intl.formatMessage({ id: 'offers.numbered' }, { number })}
      wording={{ warning: intl.formatMessage({ id: 'offers.eraseText' }) }}
      command={erase}
      onConfirm={() => erase.mutate()}
      onClose={onClose}
    />
  );
}
