import type { Gateway } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { CircleDashed, Unplug, Wifi } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const MARKS = {
  online: { tone: 'neutral', icon: Wifi },
  offline: { tone: 'warning', icon: Unplug },
  waiting: { tone: 'neutral', icon: CircleDashed },
} as const;

/** A gateway that has never reported is not in trouble; it is being set up. */
export function presenceOf({ online, lastSeenAt }: Gateway): keyof typeof MARKS {
  if (online) return 'online';
  return lastSeenAt === null ? 'waiting' : 'offline';
}

export function GatewayStatus({ gateway }: { gateway: Gateway }): ReactNode {
  const presence = presenceOf(gateway);
  return (
    <Badge {...MARKS[presence]}>
      <FormattedMessage id={`gateway.status.${presence}`} />
    </Badge>
  );
}
