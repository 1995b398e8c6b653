import type { Company } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { Button, LinkButton } from '@valvur/ui';
import { Building2, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { createPath, useLocation } from 'react-router';
import { DeadEnd } from '../errors/DeadEnd.tsx';
import { useSecondFactorPath } from '../factors/ToSecondFactor.tsx';
import { LogOutButton } from '../settings/LogOutButton.tsx';
import { startSso } from '../sso/sso-path.ts';
import { CompanySwitcher } from './CompanySwitcher.tsx';

/** The company asks for more than this session has shown. */
export function BarredPage({ company }: { company: Company }): ReactNode {
  const language = useLanguage();
  const here = createPath(useLocation());
  const secondFactorPath = useSecondFactorPath();
  const needsSso = company.barredBy === 'sso_required';

  return (
    <DeadEnd
      icon={needsSso ? Building2 : ShieldCheck}
      title={needsSso ? 'barred.sso.title' : 'barred.factor.title'}
      description={needsSso ? 'barred.sso.description' : 'barred.factor.description'}
      values={{ company: company.name }}
    >
      {needsSso ? (
        <Button variant="primary" onPress={() => startSso(language, company.id, here)}>
          <FormattedMessage id="login.withSso" />
        </Button>
      ) : (
        <LinkButton variant="primary" to={secondFactorPath}>
          <FormattedMessage id="barred.factor.action" />
        </LinkButton>
      )}
      <CompanySwitcher look="text" />
      <LogOutButton />
    </DeadEnd>
  );
}
