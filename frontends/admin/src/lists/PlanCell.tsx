import { PLAN_NAMES, type Terms } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { CellDetail } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

export type Wanted = Pick<Terms, 'plan' | 'currency' | 'quantities'>;

export function PlanCell({ terms: { plan, currency, quantities } }: { terms: Wanted }): ReactNode {
  const language = useLanguage();
  return (
    <>
      {PLAN_NAMES[plan][language]} · {currency}
      <CellDetail>
        <FormattedMessage id="list.quantities" values={quantities} />
      </CellDetail>
    </>
  );
}
