import { CommandQuery, type Gateway } from '@valvur/contracts';
import { useCan } from '@valvur/sdk';
import { Loaded, PAGE_SIZE } from '@valvur/sdk/panel';
import { FormCard, FormText, Notice, Page, Section, useTableView } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useGateway } from '../gateways/gateway-queries.ts';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { GatewayStatus } from '../gateways/GatewayStatus.tsx';
import { useListAsParent } from '../gateways/useListAsParent.ts';
import { useSensorPage } from '../sensors/sensor-queries.ts';
import { actionsFor } from './command-draft.ts';
import { CommandForm } from './CommandForm.tsx';
import { CommandHistory } from './CommandHistory.tsx';

const FIELDS = CommandQuery.pick({ gatewayId: true }).shape;

export function CommandPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const { gatewayId } = view.values;
  const gateway = useGateway(gatewayId);
  const canSend = useCan('commands:send');

  return (
    <Page
      parent={useListAsParent()}
      title={intl.formatMessage({ id: 'commands.title' })}
      description={intl.formatMessage({ id: 'commands.description' })}
    >
      <FormCard>
        <GatewayPicker value={gatewayId} onChange={(id) => view.change({ gatewayId: id })} />
        {!canSend && (
          <Notice>
            <FormattedMessage id="commands.notPermitted" />
          </Notice>
        )}
        {canSend && !gatewayId && (
          <FormText>
            <FormattedMessage id="commands.choose" />
          </FormText>
        )}
        {canSend && gatewayId && (
          <Loaded query={gateway} height="8rem">
            {(loaded) => <CommandsFor key={loaded.id} gateway={loaded} />}
          </Loaded>
        )}
      </FormCard>
      <Section title={intl.formatMessage({ id: 'commands.recent' })}>
        <CommandHistory key={gatewayId} gatewayId={gatewayId} pageSize={PAGE_SIZE} />
      </Section>
    </Page>
  );
}

/** The form stays while the gateway is offline, since a restart takes it offline before it is confirmed. */
function CommandsFor({ gateway }: { gateway: Gateway }): ReactNode {
  const switches = useSensorPage({ gatewayId: gateway.id, switchable: true, limit: 1 });
  return (
    <>
      <div>
        <GatewayStatus gateway={gateway} />
      </div>
      <Loaded query={switches} height="8rem">
        {({ items }) => {
          const actions = actionsFor(gateway.type, items.length > 0);
          if (actions.length > 0) return <CommandForm gateway={gateway} actions={actions} />;
          return (
            <Notice>
              <FormattedMessage id="commands.unsupported" />
            </Notice>
          );
        }}
      </Loaded>
    </>
  );
}
