import type { QuoteRequest } from '@valvur/contracts';
import { Button, Form, FormActions, Modal, PlainText } from '@valvur/ui';
import { FilePlus2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { NO_VALUE } from '../../lists/Cells.tsx';
import { PlanCell } from '../../lists/PlanCell.tsx';
import { useStartOffer } from '../offers/offer-origin.ts';
import { ContactFacts } from './ContactFacts.tsx';

export function QuoteRequestDialog({
  request,
  onClose,
}: {
  request: QuoteRequest;
  onClose: () => void;
}): ReactNode {
  const intl = useIntl();
  const startOffer = useStartOffer();
  const more = [
    { label: intl.formatMessage({ id: 'list.company' }), value: request.companyName || NO_VALUE },
    { label: intl.formatMessage({ id: 'subscription.plan' }), value: <PlanCell terms={request} /> },
    {
      label: intl.formatMessage({ id: 'quotes.promotion' }),
      value: intl.formatMessage({ id: 'list.percent' }, { percent: request.promotionPercent }),
    },
  ];

  return (
    <Modal title={request.name} onClose={onClose}>
      <Form onSubmit={() => startOffer({ quote: request })}>
        {request.message && <PlainText>{request.message}</PlainText>}
        <ContactFacts request={request} more={more} />
        <FormActions>
          <Button type="submit" variant="primary" icon={FilePlus2}>
            <FormattedMessage id="offers.make" />
          </Button>
        </FormActions>
      </Form>
    </Modal>
  );
}
