import { type Alarm, alarmRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { FormDialog, useAnnounceChange } from '@valvur/sdk/panel';
import { formatDuration, FormText, Select } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

const MINUTES_OFFERED = [15, 30, 60, 2 * 60, 4 * 60, 8 * 60, 24 * 60];

export function SnoozeDialog({ alarm, onClose }: { alarm: Alarm; onClose: () => void }): ReactNode {
  const intl = useIntl();
  const command = useCommand(alarmRoutes.snoozeAlarm);
  const announce = useAnnounceChange();
  const [minutes, setMinutes] = useState(60);
  const name = alarm.ruleName;
  const durationOf = (count: number): string => formatDuration(intl, count * 60_000);

  function onSuccess(): void {
    announce(intl.formatMessage({ id: 'alarm.snooze.done' }, { name, duration: durationOf(minutes) }));
    onClose();
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'alarm.snooze.title' }, { name })}
      submitLabel={intl.formatMessage({ id: 'alarm.snooze' })}
      command={command}
      onSubmit={() => command.mutate({ params: { id: alarm.id }, body: { minutes } }, { onSuccess })}
      onClose={onClose}
    >
      <FormText>
        <FormattedMessage id="alarm.snooze.effect" />
      </FormText>
      <Select
        label={intl.formatMessage({ id: 'alarm.duration' })}
        options={MINUTES_OFFERED.map((count) => ({ id: String(count), label: durationOf(count) }))}
        value={String(minutes)}
        onChange={(chosen) => setMinutes(Number(chosen))}
      />
    </FormDialog>
  );
}
