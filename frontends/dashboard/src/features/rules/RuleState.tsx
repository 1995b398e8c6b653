import type { Rule } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { Eye, EyeOff, PowerOff, Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

export function RuleState({ rule }: { rule: Rule }): ReactNode {
  if (rule.openAlarms > 0) {
    return (
      <Badge tone="danger" icon={Siren}>
        <FormattedMessage id="rule.openAlarms" values={{ count: rule.openAlarms }} />
      </Badge>
    );
  }
  if (!rule.active) {
    return (
      <Badge icon={PowerOff}>
        <FormattedMessage id="rule.inactive" />
      </Badge>
    );
  }
  return (
    <Badge icon={rule.watching > 0 ? Eye : EyeOff}>
      <FormattedMessage id={rule.watching > 0 ? 'rule.watching' : 'rule.idle'} />
    </Badge>
  );
}
