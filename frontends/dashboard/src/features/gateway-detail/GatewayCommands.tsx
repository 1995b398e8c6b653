import type { Gateway } from '@valvur/contracts';
import { useCan, usePathTo } from '@valvur/sdk';
import { LinkButton, Section } from '@valvur/ui';
import { Power } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { CommandHistory } from '../commands/CommandHistory.tsx';

const COMMANDS_SHOWN = 5;

export function GatewayCommands({ gateway }: { gateway: Gateway }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const canSend = useCan('commands:send') && gateway.status === 'active';
  return (
    <Section
      title={intl.formatMessage({ id: 'commands.recent' })}
      actions={
        canSend && (
          <LinkButton icon={Power} to={`${pathTo('command')}?gatewayId=${gateway.id}`}>
            <FormattedMessage id="commands.open" />
          </LinkButton>
        )
      }
    >
      <CommandHistory gatewayId={gateway.id} pageSize={COMMANDS_SHOWN} />
    </Section>
  );
}
