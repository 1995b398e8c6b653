import type { PublicPrices } from '@valvur/contracts';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import shared from '../layout/shared.module.css';
import styles from './pricing.module.css';

/** Stands under any figures from the price list. */
export function PriceNote({ list }: { list: PublicPrices }): ReactNode {
  return (
    <p className={styles.note}>
      {list.sample && (
        <span className={shared.sample}>
          <FormattedMessage id="prices.sample" />
        </span>
      )}
      <FormattedMessage id="prices.note" />
    </p>
  );
}
