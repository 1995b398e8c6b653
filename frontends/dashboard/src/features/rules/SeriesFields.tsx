import { FieldRow, Notice, type Option, Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { ErrorNotice } from '../../loading/ErrorNotice.tsx';
import { useAllGateways } from '../gateways/gateway-queries.ts';
import { sortKinds } from '../readings/kinds.ts';
import { useReadingFormat } from '../readings/reading-format.ts';
import { useSensors } from '../sensors/useSensors.ts';
import type { DraftFieldsProps } from './draft-fields.ts';

/** Gateway, then sensor, then kind of reading: each choice narrows the next. */
export function SeriesFields({ draft, errorOf, onChange }: DraftFieldsProps): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const gateways = useAllGateways();
  const sensors = useSensors(draft.gatewayId);
  const reporting = gateways.data?.filter(({ sensorCount }) => sensorCount > 0);
  const placeholder = intl.formatMessage({ id: 'form.select' });

  const kindsOf = (sensorId?: string): string[] =>
    sortKinds(sensors.data?.find(({ id }) => id === sensorId)?.kinds ?? []);

  return (
    <>
      <ErrorNotice error={gateways.error ?? sensors.error} />
      {reporting?.length === 0 && (
        <Notice>
          <FormattedMessage id="rule.noSensors" />
        </Notice>
      )}
      <Select
        label={intl.formatMessage({ id: 'gateway.title' })}
        placeholder={placeholder}
        options={reporting?.map(optionOf) ?? []}
        value={draft.gatewayId}
        error={errorOf('gatewayId')}
        onChange={(gatewayId) => onChange({ gatewayId, sensorId: undefined, kind: undefined })}
      />
      <FieldRow>
        <Select
          label={intl.formatMessage({ id: 'rule.sensor' })}
          placeholder={placeholder}
          options={sensors.data?.map(optionOf) ?? []}
          value={draft.sensorId}
          error={errorOf('sensorId')}
          onChange={(sensorId) => onChange({ sensorId, kind: kindsOf(sensorId)[0] })}
        />
        <Select
          label={intl.formatMessage({ id: 'rule.kind' })}
          placeholder={placeholder}
          options={kindsOf(draft.sensorId).map((id) => ({ id, label: format.label(id) }))}
          value={draft.kind}
          error={errorOf('kind')}
          onChange={(kind) => onChange({ kind })}
        />
      </FieldRow>
    </>
  );
}

function optionOf({ id, name }: { id: string; name: string }): Option {
  return { id, label: name };
}
