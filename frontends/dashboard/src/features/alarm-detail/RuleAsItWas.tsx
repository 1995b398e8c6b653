import type { AlarmEvidence } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Card, LinkButton, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { RuleSentence } from '../rules/RuleSentence.tsx';
import styles from './AlarmPage.module.css';

export function RuleAsItWas({ alarm }: { alarm: AlarmEvidence }): ReactNode {
  const { rule, ruleId, sensorName, gatewayName, siteName } = alarm;
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <Section
      title={intl.formatMessage({ id: 'alarm.ruleAsItWas' })}
      actions={
        <LinkButton variant="quiet" to={`${pathTo('alarms')}?ruleId=${ruleId}`}>
          <FormattedMessage id="alarm.sameRule" />
        </LinkButton>
      }
    >
      <Card>
        <div className={styles.padded}>
          <RuleSentence rule={{ ...rule, sensorName, gatewayName, siteName }} />
        </div>
      </Card>
    </Section>
  );
}
