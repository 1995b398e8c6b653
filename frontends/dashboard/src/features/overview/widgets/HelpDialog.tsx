import { usePathTo } from '@valvur/sdk';
import { FormActions, LinkButton, Modal } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './HelpDialog.module.css';

const TOPICS = ['alarm', 'offline', 'notReporting', 'stale', 'category'] as const;

/** What each warning on the dashboard means, and what to do about it. */
export function HelpDialog({ onClose }: { onClose: () => void }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <Modal title={intl.formatMessage({ id: 'help.title' })} onClose={onClose}>
      <dl className={styles.topics}>
        {TOPICS.map((topic) => (
          <div key={topic}>
            <dt>
              <FormattedMessage id={`help.${topic}.sign`} />
            </dt>
            <dd>
              <FormattedMessage id={`help.${topic}.advice`} />
            </dd>
          </div>
        ))}
      </dl>
      <FormActions>
        <LinkButton to={pathTo('install')}>
          <FormattedMessage id="gateways.link.install" />
        </LinkButton>
        <LinkButton variant="primary" to={pathTo('support')}>
          <FormattedMessage id="support.ask" />
        </LinkButton>
      </FormActions>
    </Modal>
  );
}
