import { usePathTo } from '@valvur/sdk';
import { Card, LinkButton, Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Loaded } from '../../loading/Loaded.tsx';
import { useAllGateways } from '../gateways/gateway-queries.ts';
import { NoGateways } from '../gateways/NoGateways.tsx';
import { useRegisterGateway } from '../register-gateway/useRegisterGateway.tsx';
import { Counters } from './Counters.tsx';
import { FiringAlarms } from './FiringAlarms.tsx';
import { GatewayPreview } from './GatewayPreview.tsx';

/** Each has a live subscription, so a fleet of thousands costs the page no more than a handful. */
const GATEWAYS_SHOWN = 6;

export function OverviewPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const gateways = useAllGateways();
  const register = useRegisterGateway();
  const isEmpty = gateways.data?.length === 0;

  return (
    <Page
      title={intl.formatMessage({ id: 'overview.title' })}
      description={intl.formatMessage({ id: 'overview.description' })}
      actions={!isEmpty && register.button}
    >
      {!isEmpty && <FiringAlarms />}
      <Loaded query={gateways} height="24rem">
        {(all) =>
          isEmpty ? (
            <Card>
              <NoGateways action={register.button} />
            </Card>
          ) : (
            <>
              <Counters gateways={all} />
              {all.slice(0, GATEWAYS_SHOWN).map((gateway) => (
                <GatewayPreview key={gateway.id} gateway={gateway} />
              ))}
              {all.length > GATEWAYS_SHOWN && (
                <LinkButton to={pathTo('gateways')}>
                  <FormattedMessage id="overview.allGateways" values={{ count: all.length }} />
                </LinkButton>
              )}
            </>
          )
        }
      </Loaded>
      {register.dialog}
    </Page>
  );
}
