import { readingKind } from '@valvur/contracts';
import type { DraftFields } from '@valvur/sdk/panel';
import { FieldRow, NumberField, Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { MessageId } from '../../locale/messages.ts';
import { useReadingFormat } from '../readings/reading-format.ts';
import type { RuleDraft } from './rule-draft.ts';

const DIRECTIONS = ['rising', 'falling', 'either'] as const;

/** What the chosen condition compares with. */
export function LimitFields({ draft, errorOf, change }: DraftFields<RuleDraft>): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const kind = draft.kind ?? '';

  function numberField(field: 'limit' | 'min' | 'max' | 'change' | 'minutes', id: MessageId): ReactNode {
    return (
      <NumberField
        key={field}
        label={intl.formatMessage({ id })}
        unit={field === 'minutes' ? intl.formatMessage({ id: 'rule.minutes' }) : readingKind(kind).unit}
        isNeverNegative={field === 'minutes' || field === 'change'}
        value={draft[field]}
        error={errorOf(field)}
        onChange={(text) => change({ [field]: text })}
      />
    );
  }

  switch (draft.type) {
    case 'above':
    case 'below':
    case 'equal':
    case 'not_equal':
      return numberField('limit', 'rule.limit');
    case 'inside':
    case 'outside':
      return (
        <FieldRow>
          {numberField('min', 'rule.min')}
          {numberField('max', 'rule.max')}
        </FieldRow>
      );
    case 'state':
      return (
        <Select
          label={intl.formatMessage({ id: 'rule.state' })}
          options={[1, 0].map((state) => ({ id: String(state), label: format.value(kind, state) }))}
          value={String(draft.state)}
          onChange={(state) => change({ state: state === '1' ? 1 : 0 })}
        />
      );
    case 'rate':
      return (
        <FieldRow>
          <Select
            label={intl.formatMessage({ id: 'rule.direction' })}
            options={DIRECTIONS.map((id) => ({
              id,
              label: intl.formatMessage({ id: `rule.direction.${id}` }),
            }))}
            value={draft.direction}
            onChange={(direction) => change({ direction })}
          />
          {numberField('change', 'rule.change')}
          {numberField('minutes', 'rule.within')}
        </FieldRow>
      );
    case 'no_data':
    case 'stuck':
      return numberField('minutes', 'rule.period');
    case 'offline':
      return null;
  }
}
