import { type Calibration, readingKind, type Sensor } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { FormDialog, useDraft } from '@valvur/sdk/panel';
import { FieldRow, FormText, Notice, NumberField, Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import type { SensorSummary } from '../sensors/sensor-summary.ts';
import { useChangeSensor } from '../sensors/useChangeSensor.ts';
import {
  type CalibrationDraft,
  calibrationDraftOf,
  correctableKinds,
  correctionOf,
  parseCalibration,
  previewOf,
  withCalibration,
} from './calibration-draft.ts';

interface CalibrationDialogProps {
  sensor: Sensor;
  summary: SensorSummary;
  onClose: () => void;
}

export function CalibrationDialog({ sensor, summary, onClose }: CalibrationDialogProps): ReactNode {
  const { calibrations } = sensor;
  const intl = useIntl();
  const language = useLanguage();
  const format = useReadingFormat();
  const save = useChangeSensor(sensor);
  const kinds = correctableKinds(sensor);
  const parse = (typed: CalibrationDraft): ReturnType<typeof parseCalibration> =>
    parseCalibration(typed, language);
  const { draft, change, errorOf, submit } = useDraft(
    calibrationDraftOf(calibrations, kinds[0] ?? '', language),
    parse,
  );
  const next = parse(draft).value;
  const stored = summary.valueOf(draft.kind);

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'calibration.title' })}
      submitLabel={intl.formatMessage({ id: 'form.save' })}
      command={save}
      onSubmit={() =>
        submit((changed) => save.send({ calibrations: withCalibration(calibrations, changed) }, onClose))
      }
      onClose={onClose}
    >
      <FormText>
        <FormattedMessage id="calibration.description" />
      </FormText>
      <Select
        label={intl.formatMessage({ id: 'rule.kind' })}
        options={kinds.map((id) => ({ id, label: format.label(id) }))}
        value={draft.kind}
        onChange={(kind) => change(calibrationDraftOf(calibrations, kind, language))}
      />
      <FieldRow>
        <NumberField
          label={intl.formatMessage({ id: 'calibration.scale' })}
          value={draft.scale}
          error={errorOf('scale')}
          onChange={(scale) => change({ scale })}
        />
        <NumberField
          label={intl.formatMessage({ id: 'calibration.offset' })}
          unit={readingKind(draft.kind).unit}
          value={draft.offset}
          error={errorOf('offset')}
          onChange={(offset) => change({ offset })}
        />
      </FieldRow>
      {next && stored !== undefined && <Preview stored={stored} calibrations={calibrations} next={next} />}
    </FormDialog>
  );
}

function Preview(props: { stored: number; calibrations: Calibration[]; next: Calibration }): ReactNode {
  const { stored, calibrations, next } = props;
  const format = useReadingFormat();
  const { sent, corrected } = previewOf(stored, correctionOf(calibrations, next.kind), next);
  const { min, max } = readingKind(next.kind);
  const isPossible = corrected >= min && corrected <= max;
  return (
    <Notice tone={isPossible ? 'neutral' : 'warning'}>
      <FormattedMessage
        id={isPossible ? 'calibration.preview' : 'calibration.preview.impossible'}
        values={{ sent: format.exact(next.kind, sent), corrected: format.exact(next.kind, corrected) }}
      />
    </Notice>
  );
}
