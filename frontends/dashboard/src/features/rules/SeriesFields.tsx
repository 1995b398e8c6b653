import { FieldRow, Notice, Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { DraftFields } from '../../forms/useDraft.ts';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';
import { sortKinds } from '../readings/kinds.ts';
import { useReadingFormat } from '../readings/reading-format.ts';
import { useSensor, useSensorPage } from '../sensors/sensor-queries.ts';
import { SensorPicker } from '../sensors/SensorPicker.tsx';
import type { RuleDraft } from './rule-draft.ts';

/** Gateway, then sensor, then kind of reading: each choice narrows the next. */
export function SeriesFields({ draft, errorOf, change }: DraftFields<RuleDraft>): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const kinds = sortKinds(useSensor(draft.sensorId).data?.kinds ?? []);

  return (
    <>
      <GatewayPicker
        value={draft.gatewayId}
        error={errorOf('gatewayId')}
        onChange={(gatewayId) => change({ gatewayId, sensorId: undefined, kind: undefined })}
      />
      {draft.gatewayId && !draft.sensorId && <NoSensorsNotice gatewayId={draft.gatewayId} />}
      <FieldRow>
        <SensorPicker
          gatewayId={draft.gatewayId}
          isDisabled={!draft.gatewayId}
          value={draft.sensorId}
          error={errorOf('sensorId')}
          onChange={(sensor) => change({ sensorId: sensor?.id, kind: sortKinds(sensor?.kinds ?? [])[0] })}
        />
        <Select
          label={intl.formatMessage({ id: 'rule.kind' })}
          placeholder={intl.formatMessage({ id: 'form.select' })}
          options={kinds.map((id) => ({ id, label: format.label(id) }))}
          value={draft.kind}
          error={errorOf('kind')}
          onChange={(kind) => change({ kind })}
        />
      </FieldRow>
    </>
  );
}

function NoSensorsNotice({ gatewayId }: { gatewayId: string }): ReactNode {
  if (useSensorPage({ gatewayId, limit: 1 }).data?.items.length !== 0) return null;
  return (
    <Notice>
      <FormattedMessage id="rule.noSensors" />
    </Notice>
  );
}
