import type { GatewayMessage } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { type DataColumn, TextLink } from '@valvur/ui';
import { useIntl } from 'react-intl';
import styles from './MessageLog.module.css';
import { FaultList, MessageBody, MessageYield } from './MessageParts.tsx';

export function useMessageColumns({ showsGateway }: { showsGateway: boolean }): DataColumn<GatewayMessage>[] {
  const intl = useIntl();
  const pathTo = usePathTo();
  const gateway: DataColumn<GatewayMessage> = {
    header: intl.formatMessage({ id: 'gateway.title' }),
    cell: ({ gatewayId, gatewayName }) => (
      <TextLink to={pathTo('gateway', { id: gatewayId })}>{gatewayName}</TextLink>
    ),
  };
  return [
    {
      header: intl.formatMessage({ id: 'messages.message' }),
      cell: (message) => <MessageBody message={message} />,
    },
    ...(showsGateway ? [gateway] : []),
    {
      header: intl.formatMessage({ id: 'list.result' }),
      cell: (message) => (
        <>
          <MessageYield message={message} />
          <FaultList faults={message.faults} />
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'list.time' }),
      align: 'end',
      cell: ({ at }) => (
        <time className={styles.time} dateTime={at}>
          {intl.formatDate(at, { dateStyle: 'medium', timeStyle: 'medium' })}
        </time>
      ),
    },
  ];
}
