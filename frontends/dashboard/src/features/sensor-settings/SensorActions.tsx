import type { Sensor } from '@valvur/contracts';
import { useCan } from '@valvur/sdk';
import { ErrorNotice } from '@valvur/sdk/panel';
import { ActionMenu, Button } from '@valvur/ui';
import { Ellipsis, Eye, EyeOff, Pencil, Replace, Ruler } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { SensorSummary } from '../sensors/sensor-summary.ts';
import { useChangeSensor } from '../sensors/useChangeSensor.ts';
import { correctableKinds } from './calibration-draft.ts';
import { CalibrationDialog } from './CalibrationDialog.tsx';
import { EditSensorDialog } from './EditSensorDialog.tsx';
import { ReplaceSensorDialog } from './ReplaceSensorDialog.tsx';

/** The ways to change a sensor, for those who may. */
export function SensorActions({ sensor, summary }: { sensor: Sensor; summary: SensorSummary }): ReactNode {
  const intl = useIntl();
  const visibility = useChangeSensor(sensor);
  const [dialog, setDialog] = useState<'edit' | 'calibrate' | 'replace'>();
  const close = (): void => setDialog(undefined);
  if (!useCan('gateways:write')) return null;

  const actions = [
    {
      label: intl.formatMessage({ id: 'calibration.title' }),
      icon: Ruler,
      isDisabled: correctableKinds(sensor).length === 0,
      onAction: () => setDialog('calibrate'),
    },
    {
      label: intl.formatMessage({ id: sensor.hidden ? 'sensor.unhide' : 'sensor.hide' }),
      icon: sensor.hidden ? Eye : EyeOff,
      onAction: () => visibility.send({ hidden: !sensor.hidden }),
    },
    {
      label: intl.formatMessage({ id: 'sensor.replace' }),
      icon: Replace,
      onAction: () => setDialog('replace'),
    },
  ];

  return (
    <>
      <Button icon={Pencil} onPress={() => setDialog('edit')}>
        <FormattedMessage id="action.edit" />
      </Button>
      <ActionMenu actions={actions}>
        <Button icon={Ellipsis} aria-label={intl.formatMessage({ id: 'sensor.moreActions' })} />
      </ActionMenu>
      <ErrorNotice error={visibility.error} />
      {dialog === 'edit' && <EditSensorDialog sensor={sensor} onClose={close} />}
      {dialog === 'calibrate' && <CalibrationDialog sensor={sensor} summary={summary} onClose={close} />}
      {dialog === 'replace' && <ReplaceSensorDialog sensor={sensor} onClose={close} />}
    </>
  );
}
