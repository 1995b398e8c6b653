import type { GatewayMessage } from '@valvur/contracts';
import type { DataColumn } from '@valvur/ui';
import { useIntl } from 'react-intl';
import styles from './MessageLog.module.css';
import { FaultList, MessageBody, MessageYield } from './MessageParts.tsx';

export function useMessageColumns(): DataColumn<GatewayMessage>[] {
  const intl = useIntl();
  return [
    {
      header: intl.formatMessage({ id: 'messages.message' }),
      cell: (message) => <MessageBody message={message} />,
    },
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
