import { SEVERITIES, type WeeklyWindow } from '@valvur/contracts';
import type { DraftFields } from '@valvur/sdk/panel';
import { Checkbox, FieldRow, NumberField, Select, WeeklyWindowField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { RuleDraft } from './rule-draft.ts';

const WORKING_HOURS: WeeklyWindow = { days: [1, 2, 3, 4, 5], from: '08:00', to: '18:00' };

export function ScheduleFields({ draft, errorOf, change }: DraftFields<RuleDraft>): ReactNode {
  const intl = useIntl();
  return (
    <>
      <Checkbox
        isSelected={draft.schedule !== null}
        description={intl.formatMessage({ id: 'rule.schedule.description' })}
        onChange={(isLimited) => change({ schedule: isLimited ? WORKING_HOURS : null })}
      >
        <FormattedMessage id="rule.schedule" />
      </Checkbox>
      {draft.schedule && (
        <WeeklyWindowField
          label={intl.formatMessage({ id: 'week.label' })}
          value={draft.schedule}
          showsErrors={errorOf('schedule') !== undefined}
          onChange={(schedule) => change({ schedule })}
        />
      )}
    </>
  );
}

export function AlarmFields({ draft, errorOf, change }: DraftFields<RuleDraft>): ReactNode {
  const intl = useIntl();
  return (
    <FieldRow>
      <Select
        label={intl.formatMessage({ id: 'rule.severity' })}
        description={intl.formatMessage({ id: 'rule.severity.description' })}
        options={SEVERITIES.map((id) => ({ id, label: intl.formatMessage({ id: `severity.${id}` }) }))}
        value={draft.severity}
        onChange={(severity) => change({ severity })}
      />
      <NumberField
        isNeverNegative
        label={intl.formatMessage({ id: 'rule.remind' })}
        description={intl.formatMessage({ id: 'rule.remind.description' })}
        unit={intl.formatMessage({ id: 'rule.minutes' })}
        value={draft.remindMinutes}
        error={errorOf('remindMinutes')}
        onChange={(remindMinutes) => change({ remindMinutes })}
      />
    </FieldRow>
  );
}
