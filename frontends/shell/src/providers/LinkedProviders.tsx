import { returnQueryFor, useLanguage, type User } from '@valvur/sdk';
import { Button } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useLocation } from 'react-router';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { useAuthSettings } from '../auth/useAuthSettings.ts';
import { Row, RowFailure } from '../settings/Row.tsx';
import { providerRequest } from './provider-request.ts';
import { type LinkedProvider, UnlinkDialog } from './UnlinkDialog.tsx';

/** A row for each provider that the operator has set up. */
export function LinkedProviders({ user }: { user: User }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const { pathname } = useLocation();
  const providers = useAuthSettings()?.providers ?? [];
  const link = useAuthAction((auth, name: string) =>
    orThrow(auth.linkIdentity(providerRequest(name, language, returnQueryFor({ pathname })))),
  );
  const [toUnlink, setToUnlink] = useState<LinkedProvider>();

  return (
    <>
      {providers.map(({ name, label }) => {
        const identity = user.identities.find(({ provider }) => provider === name);
        const detail = intl.formatMessage({ id: identity ? 'provider.linked' : 'provider.notLinked' });
        return (
          <Row key={name} title={label} detail={detail}>
            <Button onPress={() => (identity ? setToUnlink({ label, identity }) : link.mutate(name))}>
              <FormattedMessage id={identity ? 'provider.unlink' : 'provider.link'} />
            </Button>
          </Row>
        );
      })}
      <RowFailure error={link.error} />
      {toUnlink && <UnlinkDialog {...toUnlink} onClose={() => setToUnlink(undefined)} />}
    </>
  );
}
