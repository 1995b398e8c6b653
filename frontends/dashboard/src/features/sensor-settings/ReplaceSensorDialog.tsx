import { type Sensor, sensorRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { FormDialog, type ParsedDraft, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import { FormText, Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import { SensorPicker } from '../sensors/SensorPicker.tsx';

interface ReplacementDraft {
  successor?: Sensor;
}

function parseReplacement({
  successor,
}: ReplacementDraft): ParsedDraft<ReplacementDraft, { sensorId: string }> {
  return successor
    ? { value: { sensorId: successor.id }, errors: {} }
    : { errors: { successor: 'form.choose' } };
}

export function ReplaceSensorDialog({ sensor, onClose }: { sensor: Sensor; onClose: () => void }): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const replace = useCommand(sensorRoutes.replaceSensor);
  const announce = useAnnounceChange();
  const { draft, change, errorOf, submit } = useDraft<ReplacementDraft, { sensorId: string }>(
    {},
    parseReplacement,
  );
  const { successor } = draft;
  const missing = successor ? sensor.kinds.filter((kind) => !successor.kinds.includes(kind)) : [];

  function finish(): void {
    announce(intl.formatMessage({ id: 'sensor.replace.done' }, { name: sensor.name }));
    onClose();
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'sensor.replace.title' }, { name: sensor.name })}
      submitLabel={intl.formatMessage({ id: 'sensor.replace.submit' })}
      command={replace}
      onSubmit={() =>
        submit((body) => replace.mutate({ params: { id: sensor.id }, body }, { onSuccess: finish }))
      }
      onClose={onClose}
    >
      <FormText>
        <FormattedMessage id="sensor.replace.description" values={{ gateway: sensor.gatewayName }} />
      </FormText>
      <SensorPicker
        label={intl.formatMessage({ id: 'sensor.replace.successor' })}
        gatewayId={sensor.gatewayId}
        exceptId={sensor.id}
        value={successor?.id}
        error={errorOf('successor')}
        onChange={(chosen) => change({ successor: chosen })}
      />
      {successor && (
        <Notice tone="warning">
          <FormattedMessage
            id="sensor.replace.warning"
            values={{ name: sensor.name, successor: successor.name }}
          />{' '}
          {missing.length > 0 && (
            <FormattedMessage
              id="sensor.replace.missing"
              values={{ kinds: intl.formatList(missing.map((kind) => format.label(kind))) }}
            />
          )}
        </Notice>
      )}
    </FormDialog>
  );
}
