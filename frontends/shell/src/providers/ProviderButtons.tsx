import type { AuthSettings } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { Button } from '@valvur/ui';
import { LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { Failure } from '../auth/Failure.tsx';
import { useReturnQuery } from '../auth/useReturnQuery.ts';
import { providerRequest } from './provider-request.ts';

export function ProviderButtons({ providers }: Pick<AuthSettings, 'providers'>): ReactNode {
  const language = useLanguage();
  const returnQuery = useReturnQuery();
  const leave = useAuthAction((auth, name: string) =>
    orThrow(auth.signInWithOAuth(providerRequest(name, language, returnQuery))),
  );

  return (
    <>
      {providers.map(({ name, label }) => (
        <Button key={name} icon={LogIn} onPress={() => leave.mutate(name)}>
          <FormattedMessage id="login.withProvider" values={{ label }} />
        </Button>
      ))}
      <Failure error={leave.error} />
    </>
  );
}
