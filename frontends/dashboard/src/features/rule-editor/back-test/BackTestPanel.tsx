import { BACK_TEST_DAYS, Channel, type RuleDetails } from '@valvur/contracts';
import { Loaded } from '@valvur/sdk/panel';
import { FormCard, FormText, Notice, Section, Select } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './BackTest.module.css';
import { BackTestAlarms } from './BackTestAlarms.tsx';
import { BackTestChart } from './BackTestChart.tsx';
import { type TestedRule, useBackTest } from './useBackTest.ts';

export function BackTestPanel({ rule }: { rule: RuleDetails }): ReactNode {
  const intl = useIntl();
  const { query, isOutdated } = useBackTest(rule);
  return (
    <Section title={intl.formatMessage({ id: 'backTest.title' }, { days: BACK_TEST_DAYS })}>
      <div className={styles.panel} aria-busy={isOutdated}>
        <Loaded query={query} height="24rem">
          {(test) => (
            <FormCard>
              {test.tested.length > 0 ? (
                <Outcome test={test} />
              ) : (
                <Notice>
                  <FormattedMessage id="backTest.nothing" />
                </Notice>
              )}
            </FormCard>
          )}
        </Loaded>
      </div>
    </Section>
  );
}

function Outcome({ test }: { test: TestedRule }): ReactNode {
  const { rule, tested, inScope, alarmCount, messages, unheard } = test;
  const intl = useIntl();
  const [chosenId, setChosenId] = useState<string>();
  const noisiest = tested.toSorted((a, b) => b.alarmCount - a.alarmCount)[0];
  const shown = tested.find(({ id }) => id === chosenId) ?? noisiest;
  const alarms = test.alarms.filter(({ testedId }) => testedId === shown?.id);
  const sent = Channel.options
    .filter((channel) => messages[channel] > 0)
    .map((channel) => intl.formatMessage({ id: `backTest.sent.${channel}` }, { count: messages[channel] }));

  return (
    <>
      <output className={styles.verdict}>
        <strong>
          <FormattedMessage id="backTest.alarms" values={{ count: alarmCount }} />
        </strong>{' '}
        {sent.length > 0 && (
          <FormattedMessage id="backTest.messages" values={{ list: intl.formatList(sent) }} />
        )}
      </output>
      {unheard > 0 && (
        <Notice tone="warning">
          <FormattedMessage id="backTest.unheard" values={{ count: unheard }} />
        </Notice>
      )}
      {tested.length > 1 && (
        <Select
          label={intl.formatMessage({ id: 'backTest.shown' })}
          options={tested.map(({ id, name, alarmCount: count }) => ({
            id,
            label: intl.formatMessage({ id: 'backTest.tested' }, { name, count }),
          }))}
          value={shown?.id}
          onChange={setChosenId}
        />
      )}
      {shown && rule.kind !== null && (
        <BackTestChart sensorId={shown.id} kind={rule.kind} condition={rule.condition} alarms={alarms} />
      )}
      <BackTestAlarms kind={rule.kind} alarms={alarms} />
      <FormText>
        <FormattedMessage
          id="backTest.span"
          values={{ from: intl.formatDate(test.from, { dateStyle: 'medium', timeStyle: 'short' }) }}
        />{' '}
        {inScope > tested.length && (
          <FormattedMessage id="backTest.sample" values={{ tested: tested.length, inScope }} />
        )}
      </FormText>
    </>
  );
}
