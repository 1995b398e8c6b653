import { type ChangeSensor, type Sensor, SENSOR_CATEGORIES } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { FormDialog, useDraft } from '@valvur/sdk/panel';
import { FieldRow, formatDuration, FormText, NumberField, Select, TextField } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import { useChangeSensor } from '../sensors/useChangeSensor.ts';
import { draftOf, INTERVAL_UNITS, parseSensor, type SensorDraft } from './sensor-draft.ts';

export function EditSensorDialog({ sensor, onClose }: { sensor: Sensor; onClose: () => void }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const format = useReadingFormat();
  const save = useChangeSensor(sensor);
  // What somebody else changes while the form is open must not count as changed back here.
  const [before] = useState(sensor);
  const { draft, change, errorOf, submit } = useDraft(draftOf(before), (typed: SensorDraft) =>
    parseSensor(typed, before, language),
  );

  function send(body: ChangeSensor): void {
    if (Object.keys(body).length === 0) onClose();
    else save.send(body, onClose);
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'sensor.edit.title' })}
      submitLabel={intl.formatMessage({ id: 'form.save' })}
      command={save}
      onSubmit={() => submit(send)}
      onClose={onClose}
    >
      <TextField
        label={intl.formatMessage({ id: 'form.name' })}
        value={draft.name}
        error={errorOf('name')}
        onChange={(name) => change({ name })}
      />
      <Select<SensorDraft['category']>
        label={intl.formatMessage({ id: 'sensors.category' })}
        options={[
          { id: 'automatic', label: intl.formatMessage({ id: 'sensor.category.automatic' }) },
          ...SENSOR_CATEGORIES.map((id) => ({ id, label: format.category(id) })),
        ]}
        value={draft.category}
        onChange={(category) => change({ category })}
      />
      <FieldRow>
        <NumberField
          label={intl.formatMessage({ id: 'sensor.interval' })}
          isNeverNegative
          value={draft.interval}
          error={errorOf('interval')}
          onChange={(interval) => change({ interval })}
        />
        <Select
          label={intl.formatMessage({ id: 'sensor.interval.unit' })}
          options={INTERVAL_UNITS.map((id) => ({
            id,
            label: intl.formatMessage({ id: `sensor.unit.${id}` }),
          }))}
          value={draft.unit}
          onChange={(unit) => change({ unit })}
        />
      </FieldRow>
      <FormText>
        <FormattedMessage id="sensor.interval.description" />{' '}
        <FormattedMessage
          id={before.hasOwnInterval ? 'sensor.interval.backToDefault' : 'sensor.interval.keepDefault'}
          values={{ duration: formatDuration(intl, before.expectedIntervalSeconds * 1000) }}
        />
      </FormText>
    </FormDialog>
  );
}
