import { usePathTo } from '@valvur/sdk';
import { Card, LinkButton, Notice, Page, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { ConnectionChecks } from './ConnectionChecks.tsx';
import styles from './DisplayCheck.module.css';
import { DisplayFacts } from './DisplayFacts.tsx';

/** For whoever mounts a display: is it legible from where people stand, and can it stay connected? */
export function DisplayCheckPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const specimen = intl.formatMessage({ id: 'check.text.specimen' });
  return (
    <Page
      title={intl.formatMessage({ id: 'check.title' })}
      description={intl.formatMessage({ id: 'check.description' })}
      actions={
        <LinkButton to={pathTo('screenExample')}>
          <FormattedMessage id="example.title" />
        </LinkButton>
      }
    >
      <Card>
        <DisplayFacts />
      </Card>
      <ConnectionChecks />
      <Check topic="contrast">
        <div className={styles.greys} />
      </Check>
      <Check topic="colour">
        <div className={styles.states}>
          {(['neutral', 'warning', 'danger'] as const).map((tone) => (
            <Notice key={tone} tone={tone}>
              <FormattedMessage id={`check.tone.${tone}`} />
            </Notice>
          ))}
        </div>
      </Check>
      <Check topic="text">
        <p className={styles.large}>{specimen}</p>
        <p className={styles.medium}>{specimen}</p>
        <p>{specimen}</p>
      </Check>
    </Page>
  );
}

function Check(props: { topic: 'contrast' | 'colour' | 'text'; children: ReactNode }): ReactNode {
  const { topic, children } = props;
  return (
    <Section title={<FormattedMessage id={`check.${topic}.title`} />}>
      <Card>
        <div className={styles.panel}>
          <p className={styles.hint}>
            <FormattedMessage id={`check.${topic}.hint`} />
          </p>
          {children}
        </div>
      </Card>
    </Section>
  );
}
