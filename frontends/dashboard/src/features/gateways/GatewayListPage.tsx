import { Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { PagedList } from '../../loading/PagedList.tsx';
import { useRegisterGateway } from '../register-gateway/useRegisterGateway.tsx';
import { useGatewayPages } from './gateway-queries.ts';
import { GatewayTable } from './GatewayTable.tsx';
import { NoGateways } from './NoGateways.tsx';

export function GatewayListPage(): ReactNode {
  const intl = useIntl();
  const gateways = useGatewayPages();
  const register = useRegisterGateway();

  return (
    <Page
      title={intl.formatMessage({ id: 'gateways.title' })}
      description={intl.formatMessage({ id: 'gateways.description' })}
      actions={gateways.data?.length !== 0 && register.button}
    >
      <PagedList query={gateways} empty={<NoGateways action={register.button} />}>
        {(items) => <GatewayTable gateways={items} />}
      </PagedList>
      {register.dialog}
    </Page>
  );
}
