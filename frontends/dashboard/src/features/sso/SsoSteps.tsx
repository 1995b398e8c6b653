import type { SsoConnection } from '@valvur/contracts';
import { CopyField, FieldRow, FormCard, FormText, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { DomainProof } from './DomainProof.tsx';
import { SsoForm } from './SsoForm.tsx';

/** Setting up, in the order that it is done. */
export function SsoSteps({ connection }: { connection: SsoConnection | null }): ReactNode {
  const intl = useIntl();
  const { origin } = location;

  return (
    <>
      <Section title={intl.formatMessage({ id: 'sso.step.client' })}>
        <FormCard>
          <FormText>
            <FormattedMessage id="sso.redirect.description" values={{ origin: <code>{origin}</code> }} />
          </FormText>
          <FieldRow>
            <CopyField label={intl.formatMessage({ id: 'sso.redirect.tr' })} value={`${origin}/sso*`} />
            <CopyField label={intl.formatMessage({ id: 'sso.redirect.en' })} value={`${origin}/en/sso*`} />
          </FieldRow>
        </FormCard>
      </Section>
      <Section title={intl.formatMessage({ id: 'sso.step.settings' })}>
        <FormCard>
          {/* Turning it off empties the form. */}
          <SsoForm key={connection ? 'saved' : 'new'} saved={connection?.settings} />
        </FormCard>
      </Section>
      <Section title={intl.formatMessage({ id: 'sso.step.domain' })}>
        <FormCard>
          {connection ? (
            <DomainProof key={connection.settings.domain} connection={connection} />
          ) : (
            <FormText>
              <FormattedMessage id="sso.verify.later" />
            </FormText>
          )}
        </FormCard>
      </Section>
    </>
  );
}
