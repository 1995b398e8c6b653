import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import shared from './shared.module.css';

/** Goes on whatever staff have not yet replaced with the real thing. */
export function SampleMark(): ReactNode {
  return (
    <span className={shared.sample}>
      <FormattedMessage id="site.sample" />
    </span>
  );
}
