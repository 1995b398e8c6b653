import { Logo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import type { Menu } from './menus.ts';
import styles from './PanelFrame.module.css';
import { PanelMenu } from './PanelMenu.tsx';
import { PhoneBar } from './PhoneBar.tsx';

interface PanelFrameProps {
  menu: Menu;
  /** Stays in sight above the page. */
  banner?: ReactNode;
  /** Stays in sight on a phone, where the menu is behind a button. */
  shortcut?: ReactNode;
  /** Stands beside the logo, on a screen of any width. */
  bell?: ReactNode;
  children: ReactNode;
}

/** A page beside a menu. */
export function PanelFrame({ menu, banner, shortcut, bell, children }: PanelFrameProps): ReactNode {
  return (
    <div className={styles.layout}>
      <a href="#content" className={styles.skip}>
        <FormattedMessage id="panel.skip" />
      </a>
      <header className={styles.sidebar}>
        <div className={styles.brand}>
          <Logo />
          {bell}
        </div>
        <PanelMenu menu={menu} />
      </header>
      <div>
        <div className={styles.pinned}>
          <PhoneBar menu={menu} shortcut={shortcut} bell={bell} />
          {banner}
        </div>
        <main id="content" className={styles.content}>
          {children}
        </main>
      </div>
    </div>
  );
}
