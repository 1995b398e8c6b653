import { usePathTo } from '@valvur/sdk';
import { type ReactNode, useEffect, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Link } from 'react-router';
import shared from '../layout/shared.module.css';
import styles from './Consent.module.css';
import { type Choice, loadTag, storeChoice, storedChoice } from './consent.ts';

const CHOICES: Choice[] = ['refused', 'accepted'];

/** The footer's way back to the question, and the bar that asks it. Both answers look the same. */
export function Consent(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const [choice, setChoice] = useState(storedChoice);
  const [isAsking, setAsking] = useState(choice === undefined);

  useEffect(() => {
    if (choice === 'accepted') loadTag();
  }, [choice]);

  function choose(chosen: Choice): void {
    storeChoice(chosen);
    setChoice(chosen);
    setAsking(false);
  }

  return (
    <>
      <button
        type="button"
        className={styles.reopen}
        aria-expanded={isAsking}
        onClick={() => setAsking(true)}
      >
        <FormattedMessage id="consent.title" />
      </button>
      {isAsking && (
        <section className={styles.bar} aria-label={intl.formatMessage({ id: 'consent.title' })}>
          <p>
            <FormattedMessage id="consent.text" />{' '}
            <Link to={pathTo('privacy')}>
              <FormattedMessage id="link.privacy" />
            </Link>
          </p>
          {CHOICES.map((option) => (
            <button key={option} type="button" className={shared.action} onClick={() => choose(option)}>
              <FormattedMessage id={`consent.choice.${option}`} />
            </button>
          ))}
        </section>
      )}
    </>
  );
}
