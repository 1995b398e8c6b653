import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { languageOfLocale } from '../locale/language-of.ts';
import { parseDecimal } from '../text/parse-decimal.ts';
import type { FieldProps } from './FieldFrame.tsx';
import { TextField } from './TextField.tsx';

interface NumberFieldProps extends FieldProps {
  /** As typed; `parseDecimal` gives the number. */
  value: string;
  onChange: (text: string) => void;
  unit?: string;
  /** Brings up a phone's number pad, which may have no minus key. */
  isNeverNegative?: boolean;
}

/**
 * Takes `2,5` and `2.5` in either language, and says so on leaving when the text is no number.
 * react-aria's own number field would read a Turkish `2.5` as 25.
 */
export function NumberField({ isNeverNegative, error, ...props }: NumberFieldProps): ReactNode {
  const intl = useIntl();
  const [textWhenLeft, setTextWhenLeft] = useState('');
  const parsed = parseDecimal(props.value, languageOfLocale(intl.locale));
  const isFinished = props.value.trim() !== '' && props.value === textWhenLeft;
  const ownError =
    isFinished && !parsed.ok ? intl.formatMessage({ id: `ui.number.${parsed.reason}` }) : undefined;

  return (
    <TextField
      {...props}
      inputMode={isNeverNegative ? 'decimal' : 'text'}
      error={error ?? ownError}
      onBlur={() => setTextWhenLeft(props.value)}
    />
  );
}
