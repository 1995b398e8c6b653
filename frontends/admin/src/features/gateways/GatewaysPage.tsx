import { Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { GatewayList } from './GatewayList.tsx';

export function GatewaysPage(): ReactNode {
  const intl = useIntl();
  return (
    <Page
      title={intl.formatMessage({ id: 'gateways.title' })}
      description={intl.formatMessage({ id: 'gateways.description' })}
    >
      <GatewayList />
    </Page>
  );
}
