import type { Messages } from '@valvur/sdk';
import { Button, FormActions, Modal, UiProvider } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { WatchedBuilding } from '../illustrations/WatchedBuilding.tsx';
import { Points } from '../layout/Points.tsx';
import type { QuoteWish } from './demo-request.ts';
import { DemoForm } from './DemoForm.tsx';
import styles from './DemoModals.module.css';

export type DemoModalKind = 'form' | 'attention';

interface DemoModalsProps {
  first: DemoModalKind;
  wish: QuoteWish | undefined;
  messages: Messages;
  onClose: () => void;
}

export function DemoModals({ first, wish, messages, onClose }: DemoModalsProps): ReactNode {
  const { locale } = useIntl();
  const [kind, setKind] = useState(first);
  return (
    <UiProvider locale={locale} messages={messages}>
      {kind === 'form' ? (
        <RequestModal wish={wish} onClose={onClose} />
      ) : (
        <AttentionModal onAccept={() => setKind('form')} onClose={onClose} />
      )}
    </UiProvider>
  );
}

function RequestModal({ wish, onClose }: Pick<DemoModalsProps, 'wish' | 'onClose'>): ReactNode {
  const intl = useIntl();
  return (
    <Modal title={intl.formatMessage({ id: wish ? 'quoteForm.title' : 'demo.title' })} onClose={onClose}>
      <DemoForm wish={wish} onDone={onClose} />
    </Modal>
  );
}

function AttentionModal({ onAccept, onClose }: { onAccept: () => void; onClose: () => void }): ReactNode {
  const intl = useIntl();
  return (
    <Modal title={intl.formatMessage({ id: 'attention.title' })} size="large" onClose={onClose}>
      <div className={styles.attention}>
        <WatchedBuilding />
        <div>
          <p>
            <FormattedMessage id="attention.text" />
          </p>
          <Points points={['attention.fridge', 'attention.leak', 'attention.server']} />
        </div>
      </div>
      <FormActions>
        <Button onPress={onClose}>
          <FormattedMessage id="attention.later" />
        </Button>
        <Button variant="primary" onPress={onAccept}>
          <FormattedMessage id="demo.title" />
        </Button>
      </FormActions>
    </Modal>
  );
}
