import { Tabs } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './Setup.module.css';
import { WAYS_IN, type WayIn } from './ways-in.ts';

interface WayTabsProps {
  way: WayIn;
  onChange: (way: WayIn) => void;
  /** Goes between the instructions and what to beware of. */
  children?: ReactNode;
}

const MARKUP = { code: (text: ReactNode) => <code>{text}</code> };

/** How to connect by each way in. */
export function WayTabs({ way, onChange, children }: WayTabsProps): ReactNode {
  const intl = useIntl();
  return (
    <Tabs
      label={intl.formatMessage({ id: 'setup.ways' })}
      tabs={WAYS_IN.map((id) => ({ id, label: intl.formatMessage({ id: `setup.way.${id}` }) }))}
      value={way}
      onChange={onChange}
    >
      <div className={styles.way}>
        <p>
          <FormattedMessage id={`setup.how.${way}`} values={MARKUP} />
        </p>
        {children}
        <p className={styles.aside}>
          <FormattedMessage id={`setup.note.${way}`} values={MARKUP} />
        </p>
      </div>
    </Tabs>
  );
}
