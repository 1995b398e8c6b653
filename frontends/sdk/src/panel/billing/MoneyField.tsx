import type { Currency } from '@valvur/contracts';
import { TextField } from '@valvur/ui';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { parseMoney } from './money.ts';

interface MoneyFieldProps extends Pick<
  ComponentProps<typeof TextField>,
  'label' | 'isLabelHidden' | 'description' | 'error'
> {
  currency: Currency;
  /** Major units, as typed. `parseMoney` gives the minor units. */
  value: string;
  onChange: (text: string, amount: number | undefined) => void;
}

/** Takes a point or a comma in either language, and says so on leaving when the text is no amount. */
export function MoneyField({ currency, error, onChange, ...field }: MoneyFieldProps): ReactNode {
  const intl = useIntl();
  const [textWhenLeft, setTextWhenLeft] = useState('');
  const isFinished = field.value.trim() !== '' && field.value === textWhenLeft;
  const isRefused = isFinished && parseMoney(field.value) === undefined;

  return (
    <TextField
      {...field}
      unit={currency}
      inputMode="decimal"
      error={isRefused ? intl.formatMessage({ id: 'fault.money' }) : error}
      onChange={(text) => onChange(text, parseMoney(text))}
      onBlur={() => setTextWhenLeft(field.value)}
    />
  );
}
