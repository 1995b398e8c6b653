import type { UserIdentity } from '@supabase/auth-js';
import { returnQueryFor, useLanguage, usePlatform, type User } from '@valvur/sdk';
import { Button } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useLocation } from 'react-router';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { useAuthSettings } from '../auth/useAuthSettings.ts';
import { Row, RowFailure } from '../settings/Row.tsx';
import { providerRequest } from './provider-request.ts';

/** A row for each provider that the operator has set up. */
export function LinkedProviders({ user }: { user: User }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const { session } = usePlatform();
  const { pathname } = useLocation();
  const providers = useAuthSettings()?.providers ?? [];
  const link = useAuthAction((auth, name: string) =>
    orThrow(auth.linkIdentity(providerRequest(name, language, returnQueryFor({ pathname })))),
  );
  const unlink = useAuthAction(async (auth, identity: UserIdentity) => {
    await orThrow(auth.unlinkIdentity(identity));
    await session.renew();
  });

  return (
    <>
      {providers.map(({ name, label }) => {
        const identity = user.identities.find(({ provider }) => provider === name);
        const detail = intl.formatMessage({ id: identity ? 'provider.linked' : 'provider.notLinked' });
        return (
          <Row key={name} title={label} detail={detail}>
            <Button onPress={() => (identity ? unlink.mutate(identity) : link.mutate(name))}>
              <FormattedMessage id={identity ? 'provider.unlink' : 'provider.link'} />
            </Button>
          </Row>
        );
      })}
      <RowFailure error={unlink.error ?? link.error} />
    </>
  );
}
