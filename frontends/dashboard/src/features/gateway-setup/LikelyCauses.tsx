import type { GatewayEndpoints } from '@valvur/contracts';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import styles from './Setup.module.css';

const CAUSES = ['address', 'port', 'tls', 'mqtt5', 'username'] as const;

/** What leaves no trace, since the broker never learns which gateway called. */
export function LikelyCauses({ mqtt: { host, port, tls } }: Pick<GatewayEndpoints, 'mqtt'>): ReactNode {
  const values = { host, port: String(port), tls, code: (text: ReactNode) => <code>{text}</code> };
  return (
    <ul className={styles.points}>
      {CAUSES.map((cause) => (
        <li key={cause}>
          <FormattedMessage id={`cause.${cause}`} values={values} />
        </li>
      ))}
    </ul>
  );
}
