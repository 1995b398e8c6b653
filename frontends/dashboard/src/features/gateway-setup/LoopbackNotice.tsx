import { CopyField, Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useGatewayEndpoints } from '../gateways/gateway-queries.ts';

const START_ON_NETWORK = 'npm start -- --host 0.0.0.0';

/** Absent if a device on the network can reach this installation. */
export function LoopbackNotice(): ReactNode {
  const intl = useIntl();
  const endpoints = useGatewayEndpoints().data;
  if (!endpoints?.loopback) return null;
  return (
    <>
      <Notice>
        <FormattedMessage id="credentials.loopback" values={{ host: endpoints.mqtt.host }} />
      </Notice>
      <CopyField label={intl.formatMessage({ id: 'credentials.startCommand' })} value={START_ON_NETWORK} />
    </>
  );
}
