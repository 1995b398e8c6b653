import { useCan, usePathTo } from '@valvur/sdk';
import { LinkButton } from '@valvur/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { pathToNewRule, type RuleStart } from './rule-links.ts';

interface AddRuleButtonProps {
  start?: RuleStart;
  variant?: 'primary' | 'secondary';
}

export function AddRuleButton({ start, variant = 'primary' }: AddRuleButtonProps): ReactNode {
  const pathTo = usePathTo();
  if (!useCan('rules:write')) return null;
  return (
    <LinkButton variant={variant} icon={Plus} to={pathToNewRule(pathTo, start)}>
      <FormattedMessage id="rule.add" />
    </LinkButton>
  );
}
