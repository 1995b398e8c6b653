import { NETGSM_REPORT_HEADER, channelRoutes } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { ErrorNotice } from '@valvur/sdk/panel';
import { CopyField, FormCard, FormText, Notice, Page, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { OUTLET_IDS, useOutlets } from './channel-queries.ts';
import { OutletBadge } from './OutletBadge.tsx';
import styles from './ProvidersPage.module.css';

const SETTINGS = {
  email: ['SMTP_URL=smtps://user:password@smtp.example.com:465', 'MAIL_FROM=alarms@example.com'],
  smsTurkey: ['NETGSM_USERNAME=', 'NETGSM_PASSWORD=', 'NETGSM_SENDER=', 'NETGSM_REPORT_KEY='],
  smsElsewhere: ['TWILIO_ACCOUNT_SID=', 'TWILIO_AUTH_TOKEN=', 'TWILIO_FROM='],
};

/** The steps for whoever runs the server. Any member may read them, to pass them on. */
export function ProvidersPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const { data: outlets, error } = useOutlets();
  const values = {
    code: (text: ReactNode[]): ReactNode => <code>{text}</code>,
    reportUrl: location.origin + channelRoutes.takeNetgsmReport.path,
    reportHeader: NETGSM_REPORT_HEADER,
  };

  return (
    <Page
      title={intl.formatMessage({ id: 'providers.title' })}
      description={intl.formatMessage({ id: 'providers.description' })}
      parent={{ to: pathTo('notifications'), label: intl.formatMessage({ id: 'notifications.title' }) }}
    >
      <ErrorNotice error={error} />
      {outlets?.inboxUrl && (
        <Notice>
          <FormattedMessage id="providers.inbox" values={{ url: <code>{outlets.inboxUrl}</code> }} />
        </Notice>
      )}
      {OUTLET_IDS.map((id) => (
        <Section
          key={id}
          title={intl.formatMessage({ id: `providers.${id}.title` })}
          status={outlets && <OutletBadge outlet={outlets[id]} />}
        >
          <FormCard>
            <ol className={styles.steps}>
              {(['account', 'settings', 'finish'] as const).map((step) => (
                <li key={step}>
                  <FormattedMessage id={`providers.${id}.${step}`} values={values} />
                </li>
              ))}
            </ol>
            <CopyField
              label={intl.formatMessage({ id: 'providers.settings' })}
              value={SETTINGS[id].join('\n')}
            />
          </FormCard>
        </Section>
      ))}
      <FormText>
        <FormattedMessage id="providers.restart" />
      </FormText>
    </Page>
  );
}
