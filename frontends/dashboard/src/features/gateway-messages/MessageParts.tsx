import type { Fault, GatewayMessage } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { FlaskConical, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import styles from './MessageLog.module.css';

/** Its topic, or else what kind of entry it is. */
export function MessageSubject({ message: { type, topic } }: { message: GatewayMessage }): ReactNode {
  if (type === 'message') return <code className={styles.topic}>{topic}</code>;
  if (type !== 'test') return <FormattedMessage id={`messages.type.${type}`} />;
  return (
    <Badge icon={FlaskConical}>
      <FormattedMessage id="messages.type.test" />
    </Badge>
  );
}

/** How many readings it gave, and whether anything in it was rejected. */
export function MessageYield({
  message: { type, readings, faults },
}: {
  message: GatewayMessage;
}): ReactNode {
  if (type === 'connected' || type === 'disconnected') return null;
  return (
    <span className={styles.yield}>
      {(readings > 0 || faults.length === 0) && (
        <FormattedMessage id="messages.readings" values={{ count: readings }} />
      )}
      {faults.length > 0 && (
        <Badge tone="warning" icon={TriangleAlert}>
          <FormattedMessage id={readings > 0 ? 'messages.partlyRejected' : 'messages.rejected'} />
        </Badge>
      )}
    </span>
  );
}

export function FaultList({ faults }: { faults: Fault[] }): ReactNode {
  const format = useReadingFormat();
  if (faults.length === 0) return null;
  return (
    <ul className={styles.faults}>
      {faults.map(({ reason, sensor, kind }, place) => {
        const subject = [sensor, kind && format.label(kind)].filter(Boolean).join(' · ');
        return (
          <li key={place}>
            {subject && `${subject}: `}
            <FormattedMessage id={`rejection.${reason}`} />
          </li>
        );
      })}
    </ul>
  );
}

/** Its subject, which opens to the start of its body. */
export function MessageBody({ message }: { message: GatewayMessage }): ReactNode {
  const { excerpt, bytes } = message;
  if (excerpt === '') return <MessageSubject message={message} />;
  const isCut = bytes > new TextEncoder().encode(excerpt).length;
  return (
    <details className={styles.body}>
      <summary>
        <MessageSubject message={message} />
      </summary>
      <pre>{excerpt}</pre>
      {isCut && (
        <p>
          <FormattedMessage id="messages.cut" values={{ bytes }} />
        </p>
      )}
    </details>
  );
}
