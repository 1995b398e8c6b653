import { Card, DocumentTitle } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';
import styles from './AuthPage.module.css';

interface AuthPageProps {
  title: MessageId;
  /** For the browser's tab, where the heading would not say what the page is. */
  tabTitle?: MessageId;
  lead?: MessageId;
  /** The arguments of the title and the lead. */
  values?: Record<string, string>;
  /** Other ways on, below the card. */
  footer?: ReactNode;
  children: ReactNode;
}

/** One step of getting in: a heading and a card. */
export function AuthPage({
  title,
  tabTitle = title,
  lead,
  values,
  footer,
  children,
}: AuthPageProps): ReactNode {
  const intl = useIntl();
  return (
    <div className={styles.page}>
      <DocumentTitle title={intl.formatMessage({ id: tabTitle }, values)} />
      <h1 className={styles.title}>{intl.formatMessage({ id: title }, values)}</h1>
      <p className={styles.lead}>{lead && intl.formatMessage({ id: lead }, values)}</p>
      <Card>
        <div className={styles.content}>{children}</div>
      </Card>
      {footer && <div className={styles.footer}>{footer}</div>}
    </div>
  );
}
