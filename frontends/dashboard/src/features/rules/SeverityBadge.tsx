import type { Severity } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { Info, type LucideIcon, Siren, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const ICONS: Record<Severity, LucideIcon> = { info: Info, warning: TriangleAlert, critical: Siren };

/** Grey, since a critical rule is not in trouble until it fires. The state's badge has the colour. */
export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  return (
    <Badge icon={ICONS[severity]}>
      <FormattedMessage id={`severity.${severity}`} />
    </Badge>
  );
}
