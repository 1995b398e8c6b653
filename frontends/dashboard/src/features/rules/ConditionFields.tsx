import { Condition, readingKind } from '@valvur/contracts';
import { FieldRow, NumberField, Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { DraftFields } from '../../forms/useDraft.ts';
import { useReadingFormat } from '../readings/reading-format.ts';
import type { RuleDraft } from './rule-draft.ts';

/** A limit for a measurement; for a state, which of its two words is the alarming one. */
export function ConditionFields({ draft, errorOf, change }: DraftFields<RuleDraft>): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const kind = draft.kind ?? '';
  const { states, unit } = readingKind(kind);
  const options = Condition.shape.type.options.map((id) => ({
    id,
    label: states
      ? format.value(kind, Number(id === 'above'))
      : intl.formatMessage({ id: `rule.type.${id}` }),
  }));

  return (
    <FieldRow>
      <Select
        label={intl.formatMessage({ id: 'rule.type' })}
        options={options}
        value={draft.type}
        onChange={(type) => change({ type })}
      />
      {!states && (
        <NumberField
          label={intl.formatMessage({ id: 'rule.limit' })}
          unit={unit}
          value={draft.limit}
          error={errorOf('limit')}
          onChange={(limit) => change({ limit })}
        />
      )}
    </FieldRow>
  );
}
