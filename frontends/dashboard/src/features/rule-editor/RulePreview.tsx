import type { Sensor } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { FormCard, FormText, Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { useGatewayName } from '../gateways/gateway-queries.ts';
import { RuleSentence } from '../rules/RuleSentence.tsx';
import { useAllSites } from '../sites/site-queries.ts';
import { BackTestPanel } from './back-test/BackTestPanel.tsx';
import { previewOf, type RuleDraft } from './rule-draft.ts';
import styles from './RuleForm.module.css';

/** The rule as it stands, in a sentence, and what it would have done. */
export function RulePreview({ draft, sensor }: { draft: RuleDraft; sensor: Sensor | undefined }): ReactNode {
  const { value: rule, errors } = previewOf(draft, useLanguage());
  const gatewayName = useGatewayName(rule?.gatewayId ?? undefined).data;
  const siteName = useAllSites().data?.find(({ id }) => id === rule?.siteId)?.name;
  const fault = Object.values(errors).find((id) => id?.startsWith('fault.'));

  return (
    <>
      <FormCard>
        {rule ? (
          <p className={styles.sentence}>
            <RuleSentence rule={{ ...rule, sensorName: sensor?.name, gatewayName, siteName }} />
          </p>
        ) : (
          <FormText>
            <FormattedMessage id="rule.unfinished" />
          </FormText>
        )}
        {fault && (
          <Notice tone="warning">
            <FormattedMessage id={fault} />
          </Notice>
        )}
      </FormCard>
      {rule && <BackTestPanel rule={rule} />}
    </>
  );
}
