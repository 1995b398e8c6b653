import { ConnectionProblem, type GatewayEndpoints } from '@valvur/contracts';
import { Loaded } from '@valvur/sdk/panel';
import { CopyField, FieldRow, FormCard, FormText, Page, Section } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { LikelyCauses } from '../gateway-setup/LikelyCauses.tsx';
import { LoopbackNotice } from '../gateway-setup/LoopbackNotice.tsx';
import { ProblemText } from '../gateway-setup/ProblemText.tsx';
import styles from '../gateway-setup/Setup.module.css';
import type { WayIn } from '../gateway-setup/ways-in.ts';
import { WayTabs } from '../gateway-setup/WayTabs.tsx';
import { AddGatewayButton } from '../gateways/AddGatewayButton.tsx';
import { useGatewayEndpoints } from '../gateways/gateway-queries.ts';
import { useListAsParent } from '../gateways/useListAsParent.ts';

const STEPS = ['prepare', 'add', 'paste', 'watch'] as const;

export function InstallPage(): ReactNode {
  const intl = useIntl();
  const endpoints = useGatewayEndpoints();
  const [way, setWay] = useState<WayIn>('tasmota');

  return (
    <Page
      parent={useListAsParent()}
      title={intl.formatMessage({ id: 'install.title' })}
      description={intl.formatMessage({ id: 'install.description' })}
      actions={<AddGatewayButton />}
    >
      <FormCard>
        <ol className={styles.points}>
          {STEPS.map((step) => (
            <li key={step}>
              <FormattedMessage id={`install.step.${step}`} />
            </li>
          ))}
        </ol>
      </FormCard>
      <Section title={intl.formatMessage({ id: 'install.addresses' })}>
        <Loaded query={endpoints}>{(loaded) => <Addresses endpoints={loaded} />}</Loaded>
      </Section>
      <Section title={intl.formatMessage({ id: 'setup.ways' })}>
        <FormCard>
          <WayTabs way={way} onChange={setWay} />
        </FormCard>
      </Section>
      <Section title={intl.formatMessage({ id: 'install.trouble' })}>
        <FormCard>
          <FormText>
            <FormattedMessage id="install.trouble.shown" />
          </FormText>
          <ul className={styles.points}>
            {ConnectionProblem.options.map((problem) => (
              <li key={problem}>
                <ProblemText problem={problem} />
              </li>
            ))}
          </ul>
          {endpoints.data && (
            <>
              <FormText>
                <FormattedMessage id="install.trouble.unseen" />
              </FormText>
              <LikelyCauses mqtt={endpoints.data.mqtt} />
            </>
          )}
        </FormCard>
      </Section>
    </Page>
  );
}

function Addresses({ endpoints: { mqtt, natsUrl, senmlUrl } }: { endpoints: GatewayEndpoints }): ReactNode {
  const intl = useIntl();
  return (
    <FormCard>
      <FieldRow>
        <CopyField label={intl.formatMessage({ id: 'credentials.host' })} value={mqtt.host} />
        <CopyField
          label={intl.formatMessage({ id: 'credentials.port' }, { tls: mqtt.tls })}
          value={String(mqtt.port)}
        />
      </FieldRow>
      <CopyField label={intl.formatMessage({ id: 'credentials.natsUrl' })} value={natsUrl} />
      <CopyField label={intl.formatMessage({ id: 'credentials.senmlUrl' })} value={senmlUrl} />
      <LoopbackNotice />
    </FormCard>
  );
}
