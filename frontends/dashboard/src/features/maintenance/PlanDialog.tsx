import { type MaintenanceWindow, maintenanceRoutes, type WeeklyWindow } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { type DraftFields, FormDialog, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import {
  Checkbox,
  DateField,
  FieldRow,
  Select,
  TextField,
  TimeField,
  useTimeZone,
  WeeklyWindowField,
} from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { TargetFields } from '../rules/TargetFields.tsx';
import { BLANK_MAINTENANCE, ENDINGS, type MaintenanceDraft, parseMaintenance } from './maintenance-draft.ts';

const STARTS = ['now', 'atTime'] as const;
const MONDAY_MORNING: WeeklyWindow = { days: [1], from: '08:00', to: '09:00' };

export function PlanDialog({ onClose }: { onClose: () => void }): ReactNode {
  const intl = useIntl();
  const timeZone = useTimeZone();
  const plan = useCommand(maintenanceRoutes.planMaintenance);
  const announce = useAnnounceChange();
  const { submit, ...fields } = useDraft(BLANK_MAINTENANCE, (typed: MaintenanceDraft) =>
    parseMaintenance(typed, { now: Date.now(), timeZone }),
  );
  const { draft, change, errorOf } = fields;

  function onSuccess({ name }: MaintenanceWindow): void {
    announce(intl.formatMessage({ id: 'maintenance.planned' }, { name }));
    onClose();
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'maintenance.plan' })}
      submitLabel={intl.formatMessage({ id: 'form.save' })}
      command={plan}
      onSubmit={() => submit((body) => plan.mutate({ body }, { onSuccess }))}
      onClose={onClose}
    >
      <TextField
        label={intl.formatMessage({ id: 'form.name' })}
        placeholder={intl.formatMessage({ id: 'maintenance.name.example' })}
        value={draft.name}
        error={errorOf('name')}
        onChange={(name) => change({ name })}
      />
      <TargetFields {...fields} />
      <Checkbox
        isSelected={draft.weekly !== null}
        description={intl.formatMessage({ id: 'maintenance.weekly.description' })}
        onChange={(isWeekly) =>
          change(isWeekly ? { weekly: MONDAY_MORNING, end: 'byHand' } : { weekly: null, end: 'hour' })
        }
      >
        <FormattedMessage id="maintenance.weekly" />
      </Checkbox>
      {draft.weekly && (
        <WeeklyWindowField
          label={intl.formatMessage({ id: 'week.label' })}
          value={draft.weekly}
          showsErrors={errorOf('weekly') !== undefined}
          onChange={(weekly) => change({ weekly })}
        />
      )}
      <FieldRow>
        <Select
          label={intl.formatMessage({ id: 'maintenance.start' })}
          options={STARTS.map((id) => ({ id, label: intl.formatMessage({ id: `maintenance.when.${id}` }) }))}
          value={draft.start}
          onChange={(start) => change({ start })}
        />
        <Select
          label={intl.formatMessage({ id: 'maintenance.end' })}
          options={ENDINGS.map((id) => ({ id, label: intl.formatMessage({ id: `maintenance.when.${id}` }) }))}
          value={draft.end}
          onChange={(end) => change({ end })}
        />
      </FieldRow>
      {draft.start === 'atTime' && <MomentFields {...fields} edge="start" />}
      {draft.end === 'atTime' && <MomentFields {...fields} edge="end" />}
      <Checkbox
        isSelected={draft.silencesSafety}
        description={intl.formatMessage({ id: 'maintenance.safety.description' })}
        onChange={(silencesSafety) => change({ silencesSafety })}
      >
        <FormattedMessage id="maintenance.safety" />
      </Checkbox>
    </FormDialog>
  );
}

function MomentFields(props: DraftFields<MaintenanceDraft> & { edge: 'start' | 'end' }): ReactNode {
  const { draft, errorOf, change, edge } = props;
  const intl = useIntl();
  const timeZone = useTimeZone();
  return (
    <FieldRow>
      <DateField
        label={intl.formatMessage({ id: `maintenance.day.${edge}` })}
        value={draft[`${edge}Day`]}
        error={errorOf(`${edge}Day`)}
        onChange={(day) => change({ [`${edge}Day`]: day })}
      />
      <TimeField
        label={intl.formatMessage({ id: `maintenance.time.${edge}` })}
        description={timeZone}
        value={draft[`${edge}Time`]}
        onChange={(time) => change({ [`${edge}Time`]: time })}
      />
    </FieldRow>
  );
}
