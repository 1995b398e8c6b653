import { DateRangeField, NumberField, Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { PERIOD_CHOICES, type PeriodDraft } from './period-draft.ts';

interface PeriodFieldsProps {
  value: PeriodDraft;
  onChange: (period: PeriodDraft) => void;
  error: string | undefined;
}

/** The choice of period, and beside it the days or dates that it asks for. */
export function PeriodFields({ value, onChange, error }: PeriodFieldsProps): ReactNode {
  const intl = useIntl();
  return (
    <>
      <Select
        label={intl.formatMessage({ id: 'report.period' })}
        options={PERIOD_CHOICES.map((id) => ({
          id,
          label: intl.formatMessage({ id: `report.period.${id}` }),
        }))}
        value={value.choice}
        onChange={(choice) => onChange({ ...value, choice })}
      />
      {value.choice === 'last' && (
        <NumberField
          label={intl.formatMessage({ id: 'report.days' })}
          isNeverNegative
          value={value.days}
          error={error}
          onChange={(days) => onChange({ ...value, days })}
        />
      )}
      {value.choice === 'dates' && (
        <DateRangeField
          label={intl.formatMessage({ id: 'report.dates' })}
          value={value.dates}
          error={error}
          onChange={(dates) => onChange({ ...value, dates })}
        />
      )}
    </>
  );
}
