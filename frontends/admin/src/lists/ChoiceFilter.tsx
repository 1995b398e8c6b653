import { CURRENCIES, type Currency } from '@valvur/contracts';
import { choiceFilter } from '@valvur/sdk/panel';
import { Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

type ChoiceFilterProps<Id extends string> = Parameters<typeof choiceFilter<Id>>[0] & { label: string };

export function ChoiceFilter<Id extends string>({ label, ...choices }: ChoiceFilterProps<Id>): ReactNode {
  return <Select isLabelHidden label={label} {...choiceFilter(choices)} />;
}

export function StateFilter<Id extends string>(
  props: Omit<ChoiceFilterProps<Id>, 'label' | 'allLabel'>,
): ReactNode {
  const intl = useIntl();
  return (
    <ChoiceFilter
      {...props}
      label={intl.formatMessage({ id: 'list.state' })}
      allLabel={intl.formatMessage({ id: 'list.allStates' })}
    />
  );
}

export function CurrencyFilter(props: Pick<ChoiceFilterProps<Currency>, 'value' | 'onChange'>): ReactNode {
  const intl = useIntl();
  return (
    <ChoiceFilter
      {...props}
      ids={CURRENCIES}
      labelOf={(currency) => currency}
      label={intl.formatMessage({ id: 'list.currency' })}
      allLabel={intl.formatMessage({ id: 'list.allCurrencies' })}
    />
  );
}
