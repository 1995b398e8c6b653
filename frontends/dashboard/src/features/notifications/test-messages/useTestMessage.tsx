import { type contactRoutes, type scenarioRoutes, webhookRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { ErrorNotice } from '@valvur/sdk/panel';
import { type MenuAction, Modal, Skeleton } from '@valvur/ui';
import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { OutletNotice } from '../channels/OutletNotice.tsx';
import { LiveDeliveries } from './LiveDeliveries.tsx';

type TestRoute =
  typeof scenarioRoutes.testScenario | typeof contactRoutes.testContact | typeof webhookRoutes.testWebhook;

interface Tested {
  id: string;
  name: string;
}

interface TestMessage {
  /** "Send a test", for a row's menu. */
  actionFor: (tested: Tested) => MenuAction;
  /** Shows what becomes of it. */
  dialog: ReactNode;
}

export function useTestMessage(route: TestRoute): TestMessage {
  const intl = useIntl();
  const send = useCommand(route);
  const [tested, setTested] = useState<Tested>();
  const includesPeople = route !== webhookRoutes.testWebhook;

  return {
    actionFor: (chosen) => ({
      label: intl.formatMessage({ id: 'notificationTest.send' }),
      icon: Send,
      onAction: () => {
        setTested(chosen);
        send.mutate({ params: { id: chosen.id } });
      },
    }),
    dialog: tested && (
      <Modal
        title={intl.formatMessage({ id: 'notificationTest.title' }, { name: tested.name })}
        size="large"
        onClose={() => setTested(undefined)}
      >
        {includesPeople && <OutletNotice />}
        {send.isPending && <Skeleton height="6rem" />}
        <ErrorNotice error={send.error} />
        {send.data && <LiveDeliveries ids={send.data.deliveryIds} />}
      </Modal>
    ),
  };
}
