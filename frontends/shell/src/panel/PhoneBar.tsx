import { Button, Logo, Modal } from '@valvur/ui';
import { Menu as MenuIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import type { Menu } from './menus.ts';
import { PanelMenu } from './PanelMenu.tsx';
import styles from './PhoneBar.module.css';

interface PhoneBarProps {
  menu: Menu;
  shortcut: ReactNode;
  bell: ReactNode;
}

/** Takes the sidebar's place on a narrow screen. */
export function PhoneBar({ menu, shortcut, bell }: PhoneBarProps): ReactNode {
  const intl = useIntl();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const label = intl.formatMessage({ id: 'menu.label' });

  return (
    <header className={styles.bar}>
      <Logo />
      <div className={styles.shortcut}>{shortcut}</div>
      <div>{bell}</div>
      <Button variant="quiet" icon={MenuIcon} aria-label={label} onPress={() => setOpen(true)} />
      {isOpen && (
        <Modal title={label} position="side" onClose={close}>
          <PanelMenu menu={menu} onNavigate={close} />
        </Modal>
      )}
    </header>
  );
}
