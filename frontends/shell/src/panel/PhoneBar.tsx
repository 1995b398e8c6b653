import { usePathTo } from '@valvur/sdk';
import { Button, LinkButton, Logo, Modal } from '@valvur/ui';
import { Bell, Menu } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { AlarmCount } from './AlarmCount.tsx';
import { PanelMenu } from './PanelMenu.tsx';
import styles from './PhoneBar.module.css';

/** Takes the sidebar's place on a narrow screen. Alarms stay in sight; the rest is behind a button. */
export function PhoneBar(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const label = intl.formatMessage({ id: 'menu.label' });

  return (
    <header className={styles.bar}>
      <Logo />
      <LinkButton variant="quiet" icon={Bell} to={pathTo('alarms')}>
        <FormattedMessage id="menu.alarms" />
        <AlarmCount />
      </LinkButton>
      <Button variant="quiet" icon={Menu} aria-label={label} onPress={() => setOpen(true)} />
      {isOpen && (
        <Modal title={label} position="side" onClose={close}>
          <PanelMenu onNavigate={close} />
        </Modal>
      )}
    </header>
  );
}
