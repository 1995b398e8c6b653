import type { Condition } from '@valvur/contracts';
import { useIntl } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import { conditionWords, plainCondition } from './condition-words.ts';

/** Such as `Temperature above 8 °C`, `Contact: Open` or `Gateway offline`. */
export function useConditionText(): (kind: string | null, condition: Condition) => string {
  const intl = useIntl();
  const format = useReadingFormat();
  return (kind, condition) => {
    const plain = plainCondition(kind, condition);
    return intl.formatMessage(
      { id: `condition.${plain.type}` },
      conditionWords(intl, format, kind ?? '', plain),
    );
  };
}
