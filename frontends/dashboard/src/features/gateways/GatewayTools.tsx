import { useCan, usePathTo } from '@valvur/sdk';
import { ButtonRow, LinkButton } from '@valvur/ui';
import { BookOpen, FlaskConical, Power } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

/** Links to the pages that belong to the list, as far as the member may use them. */
export function GatewayTools(): ReactNode {
  const pathTo = usePathTo();
  return (
    <ButtonRow>
      <LinkButton variant="quiet" icon={BookOpen} to={pathTo('install')}>
        <FormattedMessage id="gateways.link.install" />
      </LinkButton>
      {useCan('commands:send') && (
        <LinkButton variant="quiet" icon={Power} to={pathTo('command')}>
          <FormattedMessage id="commands.title" />
        </LinkButton>
      )}
      {useCan('tests:send') && (
        <LinkButton variant="quiet" icon={FlaskConical} to={pathTo('sender')}>
          <FormattedMessage id="messages.type.test" />
        </LinkButton>
      )}
    </ButtonRow>
  );
}
