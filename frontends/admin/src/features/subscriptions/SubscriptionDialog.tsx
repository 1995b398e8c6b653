import { paymentPathOf, type Subscription } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { SubscriptionFacts } from '@valvur/sdk/panel';
import { ButtonRow, Card, CopyField, LinkButton, Modal } from '@valvur/ui';
import { Building2, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Stack } from '../../layout/Stack.tsx';

export function SubscriptionDialog({
  subscription,
  onClose,
}: {
  subscription: Subscription;
  onClose: () => void;
}): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const { id, companyId, companyName, offerId } = subscription;
  return (
    <Modal title={companyName} size="large" onClose={onClose}>
      <Stack>
        <Card>
          <SubscriptionFacts subscription={subscription} />
        </Card>
        <CopyField
          label={intl.formatMessage({ id: 'contracts.paymentLink' })}
          value={window.location.origin + paymentPathOf({ companyId, subscriptionId: id })}
        />
        <ButtonRow>
          <LinkButton icon={Building2} to={pathTo('adminCompany', { id: companyId })}>
            <FormattedMessage id="list.company" />
          </LinkButton>
          <LinkButton icon={FileText} to={pathTo('adminOneOffer', { id: offerId })}>
            <FormattedMessage id="offers.offer" />
          </LinkButton>
        </ButtonRow>
      </Stack>
    </Modal>
  );
}
