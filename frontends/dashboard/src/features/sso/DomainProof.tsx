import { type SsoConnection, ssoRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { ErrorNotice, useAnnounceChange } from '@valvur/sdk/panel';
import { Button, CopyField, FormActions, FormText } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

/** The TXT record to publish, until it has been found. */
export function DomainProof({ connection }: { connection: SsoConnection }): ReactNode {
  const { settings, verified, dnsRecord } = connection;
  const intl = useIntl();
  const verify = useCommand(ssoRoutes.verifySsoDomain);
  const announce = useAnnounceChange();
  const values = { domain: settings.domain };

  function check(): void {
    verify.mutate({}, { onSuccess: () => announce(intl.formatMessage({ id: 'sso.verify.done' }, values)) });
  }

  if (verified) {
    return (
      <FormText>
        <FormattedMessage id="sso.verify.inForce" values={values} />
      </FormText>
    );
  }
  return (
    <>
      <FormText>
        <FormattedMessage id="sso.verify.description" values={values} />
      </FormText>
      <CopyField label={intl.formatMessage({ id: 'sso.record.name' })} value={dnsRecord.name} />
      <CopyField label={intl.formatMessage({ id: 'sso.record.value' })} value={dnsRecord.value} />
      <ErrorNotice error={verify.error} />
      <FormActions>
        <Button isPending={verify.isPending} onPress={check}>
          <FormattedMessage id="sso.verify" />
        </Button>
      </FormActions>
    </>
  );
}
