import type { AlarmEvidence } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Card, formatDuration, FormText, LinkButton, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import { RuleSentence } from '../rules/RuleSentence.tsx';
import styles from './AlarmPage.module.css';

export function RuleAsItWas({ alarm }: { alarm: AlarmEvidence }): ReactNode {
  const { rule, ruleId, sensorName, gatewayName, siteName } = alarm;
  const intl = useIntl();
  const format = useReadingFormat();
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
          {rule.kind !== null && rule.hysteresis > 0 && (
            <FormText>
              <FormattedMessage
                id="alarm.rule.hysteresis"
                values={{ amount: format.exact(rule.kind, rule.hysteresis) }}
              />
            </FormText>
          )}
          {rule.remindEveryMinutes !== null && (
            <FormText>
              <FormattedMessage
                id="alarm.rule.reminds"
                values={{ duration: formatDuration(intl, rule.remindEveryMinutes * 60_000) }}
              />
            </FormText>
          )}
        </div>
      </Card>
    </Section>
  );
}
