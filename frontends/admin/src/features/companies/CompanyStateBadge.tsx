import type { ListedCompany } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { Archive, Check, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const ICONS = { active: Check, suspended: Pause, closed: Archive };

export function CompanyStateBadge({ state }: Pick<ListedCompany, 'state'>): ReactNode {
  return (
    <Badge icon={ICONS[state]} tone={state === 'suspended' ? 'warning' : 'neutral'}>
      <FormattedMessage id={`company.state.${state}`} />
    </Badge>
  );
}
