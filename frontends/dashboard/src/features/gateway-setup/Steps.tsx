import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './Steps.module.css';

export type Step = 'details' | 'credentials' | 'watch';

/** Where the user is on the way to a connected gateway. */
export function Steps({ steps, current }: { steps: readonly Step[]; current: Step }): ReactNode {
  const intl = useIntl();
  return (
    <ol className={styles.steps} aria-label={intl.formatMessage({ id: 'setup.steps' })}>
      {steps.map((step, place) => (
        <li key={step} aria-current={step === current ? 'step' : undefined}>
          <span className={styles.number}>{place < steps.indexOf(current) ? <Check /> : place + 1}</span>
          <FormattedMessage id={`setup.step.${step}`} />
        </li>
      ))}
    </ol>
  );
}
