import type { Alarm } from '@valvur/contracts';
import { useCan } from '@valvur/sdk';
import type { MenuAction } from '@valvur/ui';
import { AlarmClock, Eye, NotebookPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { NoteDialog } from './NoteDialog.tsx';
import { SnoozeDialog } from './SnoozeDialog.tsx';

interface AlarmHandling {
  /** The most pressing first. None for a member who may not handle alarms. */
  actionsOf: (alarm: Alarm) => MenuAction[];
  dialog: ReactNode;
}

export function useAlarmHandling(): AlarmHandling {
  const intl = useIntl();
  const mayHandle = useCan('alarms:handle');
  const [chosen, setChosen] = useState<{ alarm: Alarm; Dialog: typeof NoteDialog }>();

  function actionsOf(alarm: Alarm): MenuAction[] {
    if (!mayHandle) return [];
    const write = (): void => setChosen({ alarm, Dialog: NoteDialog });
    if (alarm.state !== 'firing') {
      return [{ label: intl.formatMessage({ id: 'alarm.note' }), icon: NotebookPen, onAction: write }];
    }
    return [
      { label: intl.formatMessage({ id: 'alarm.acknowledge' }), icon: Eye, onAction: write },
      {
        label: intl.formatMessage({ id: 'alarm.snooze' }),
        icon: AlarmClock,
        onAction: () => setChosen({ alarm, Dialog: SnoozeDialog }),
      },
    ];
  }

  return {
    actionsOf,
    dialog: chosen && <chosen.Dialog alarm={chosen.alarm} onClose={() => setChosen(undefined)} />,
  };
}
