import { usePathTo } from '@valvur/sdk';
import { Button, LinkButton } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { useGatewayPage } from '../gateways/gateway-queries.ts';
import styles from './GatewayShortcuts.module.css';

const SHORTCUTS = 4;

/** The gateways with the most sensors, one press away. */
export function GatewayShortcuts({ onChoose }: { onChoose: (gatewayId: string) => void }): ReactNode {
  const pathTo = usePathTo();
  const gateways = useGatewayPage({ sort: '-sensorCount', limit: SHORTCUTS }).data?.items;

  return (
    <div className={styles.shortcuts}>
      {gateways?.map(({ id, name }) => (
        <Button key={id} onPress={() => onChoose(id)}>
          <span className={styles.name}>{name}</span>
        </Button>
      ))}
      {gateways?.length === 0 && (
        <LinkButton to={pathTo('gateways')}>
          <FormattedMessage id="gateways.open" />
        </LinkButton>
      )}
    </div>
  );
}
