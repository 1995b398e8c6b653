import { DocumentTitle } from '@valvur/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { PlainFrame } from '../layouts/PlainFrame.tsx';
import type { MessageId } from '../locale/messages.ts';
import styles from './DeadEnd.module.css';

interface DeadEndProps {
  icon: LucideIcon;
  title: MessageId;
  description: MessageId;
  /** The description's arguments. */
  values?: Record<string, string>;
  /** The ways out. */
  children: ReactNode;
}

/** A whole page that says why the visitor cannot go on. */
export function DeadEnd({ icon: Icon, title, description, values, children }: DeadEndProps): ReactNode {
  const intl = useIntl();
  return (
    <PlainFrame arrangement="centered">
      <DocumentTitle title={intl.formatMessage({ id: title })} />
      <div className={styles.message}>
        <Icon className={styles.icon} />
        <h1 className={styles.title}>{intl.formatMessage({ id: title })}</h1>
        <p className={styles.description}>{intl.formatMessage({ id: description }, values)}</p>
        <div className={styles.actions}>{children}</div>
      </div>
    </PlainFrame>
  );
}
