import { useCompany, usePathTo } from '@valvur/sdk';
import { Card, EmptyState, LinkButton } from '@valvur/ui';
import { CalendarX, CircleCheck, CircleOff, Lock, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

const REASONS = {
  wrongLink: { icon: Unlink, next: undefined },
  notOwner: { icon: Lock, next: undefined },
  expired: { icon: CalendarX, next: { page: 'pricing', label: 'accept.askAgain' } },
  withdrawn: { icon: CircleOff, next: { page: 'pricing', label: 'accept.askAgain' } },
  accepted: { icon: CircleCheck, next: { page: 'billing', label: 'accept.toBilling' } },
} as const;

/** Why there is nothing to accept, and where to go instead. */
export function NoAcceptance({ reason }: { reason: keyof typeof REASONS }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const company = useCompany()?.name;
  const { icon, next } = REASONS[reason];

  return (
    <Card>
      <EmptyState
        icon={icon}
        title={intl.formatMessage({ id: `accept.closed.${reason}` })}
        description={intl.formatMessage({ id: `accept.advice.${reason}` }, { company })}
        action={
          next && (
            <LinkButton to={pathTo(next.page)}>
              <FormattedMessage id={next.label} />
            </LinkButton>
          )
        }
      />
    </Card>
  );
}
