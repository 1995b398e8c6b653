import type { PriceList } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { Archive, Check, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const ICONS = { coming: Clock, in_force: Check, replaced: Archive };

export function PriceStateBadge({ state }: Pick<PriceList, 'state'>): ReactNode {
  return (
    <Badge icon={ICONS[state]}>
      <FormattedMessage id={`prices.state.${state}`} />
    </Badge>
  );
}
