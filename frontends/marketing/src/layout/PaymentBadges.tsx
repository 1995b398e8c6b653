import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import styles from './Footer.module.css';

/** Names in our own type, not their owners' logos. */
const PAYMENT_NAMES = ['iyzico', 'Visa', 'Mastercard'];

export function PaymentBadges(): ReactNode {
  const intl = useIntl();
  return (
    <ul className={styles.badges} aria-label={intl.formatMessage({ id: 'footer.payment' })}>
      {[...PAYMENT_NAMES, intl.formatMessage({ id: 'footer.domestic' })].map((name) => (
        <li key={name}>{name}</li>
      ))}
    </ul>
  );
}
