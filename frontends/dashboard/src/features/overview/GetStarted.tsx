import { type FleetSummary, STARTING_PRESETS } from '@valvur/contracts';
import { useCan, usePathTo } from '@valvur/sdk';
import { Card, LinkButton, Section } from '@valvur/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, FormattedNumber, useIntl } from 'react-intl';
import { NoGateways } from '../gateways/NoGateways.tsx';
import { useRulePage } from '../rules/rule-queries.ts';
import { isStartingRule } from '../rules/starting-rules.ts';
import styles from './GetStarted.module.css';

/** The way to a first alarm. It is ticked off by what the company has, and goes when all is done. */
export function GetStarted({ fleet }: { fleet: FleetSummary }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const canSetUp = useCan('gateways:write');
  const rules = useRulePage({ sort: '-createdAt', limit: STARTING_PRESETS.length + 1 }).data?.items;
  const hasGateway = fleet.gateways.total > 0;

  if (!canSetUp) {
    return (
      !hasGateway && (
        <Card>
          <NoGateways action={null} />
        </Card>
      )
    );
  }

  const hasSensor = fleet.sensors.total > 0;
  const steps = [
    { name: 'gateway', isDone: hasGateway, to: pathTo('addGateway') },
    { name: 'reading', isDone: hasSensor, to: pathTo('install') },
    { name: 'rule', isDone: rules?.some((rule) => !isStartingRule(rule)), to: pathTo('addRule') },
  ] as const;
  const next = steps.find(({ isDone }) => !isDone);
  if (!next || (next.name === 'rule' && !rules)) return null;

  return (
    <Section title={intl.formatMessage({ id: 'start.title' })}>
      <Card>
        <ol className={styles.steps}>
          {steps.map((step, index) => (
            <li key={step.name} className={styles.step} aria-current={step === next ? 'step' : undefined}>
              <span className={styles.mark}>
                {step.isDone ? (
                  <Check aria-label={intl.formatMessage({ id: 'start.done' })} />
                ) : (
                  <FormattedNumber value={index + 1} />
                )}
              </span>
              <div className={styles.text}>
                <h3>
                  <FormattedMessage id={`start.${step.name}.title`} />
                </h3>
                <p>
                  <FormattedMessage id={`start.${step.name}.description`} />
                </p>
              </div>
              {step === next && (
                <LinkButton to={step.to} variant={hasGateway ? 'secondary' : 'primary'}>
                  <FormattedMessage id={`start.${step.name}.action`} />
                </LinkButton>
              )}
            </li>
          ))}
        </ol>
      </Card>
    </Section>
  );
}
