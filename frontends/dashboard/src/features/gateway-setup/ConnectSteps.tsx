import { Page } from '@valvur/ui';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useIntl } from 'react-intl';
import { useListAsParent } from '../gateways/useListAsParent.ts';
import { CredentialsStep } from './CredentialsStep.tsx';
import type { IssuedCredentials } from './progress.ts';
import styles from './Setup.module.css';
import { type Step, Steps } from './Steps.tsx';
import { usualWayIn } from './ways-in.ts';
import { WatchStep } from './WatchStep.tsx';

interface ConnectStepsProps {
  issued: IssuedCredentials;
  /** All of them, if some came before these two. */
  steps?: readonly Step[];
  onDone: () => void;
}

/** The page that follows a new secret: how to give it to the device, then whether that worked. */
export function ConnectSteps(props: ConnectStepsProps): ReactNode {
  const { issued, steps = ['credentials', 'watch'], onDone } = props;
  const intl = useIntl();
  const parent = useListAsParent();
  const [step, setStep] = useState<'credentials' | 'watch'>('credentials');
  const [way, setWay] = useState(usualWayIn(issued.gateway.type));

  return (
    <Page
      parent={parent}
      title={intl.formatMessage({ id: 'credentials.title' }, { name: issued.gateway.name })}
    >
      <Steps steps={steps} current={step} />
      <FocusedStep key={step} label={intl.formatMessage({ id: `setup.step.${step}` })}>
        {step === 'credentials' ? (
          <CredentialsStep
            gateway={issued.gateway}
            way={way}
            onWayChange={setWay}
            onNext={() => setStep('watch')}
          />
        ) : (
          <WatchStep issued={issued} onBack={() => setStep('credentials')} onDone={onDone} />
        )}
      </FocusedStep>
    </Page>
  );
}

/** The button that led here is gone, so the step takes the focus and is read from its top. */
function FocusedStep({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, []);
  return (
    <section ref={section} className={styles.step} tabIndex={-1} aria-label={label}>
      {children}
    </section>
  );
}
