import { type MaintenanceWindow, maintenanceRoutes } from '@valvur/contracts';
import { useCan } from '@valvur/sdk';
import { useRowCommand } from '@valvur/sdk/panel';
import { Badge, Button, CellDetail, type Column } from '@valvur/ui';
import { CalendarClock, Check, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { weeklyText } from '../rules/weekly-text.ts';
import { periodText, targetText } from './window-text.ts';

const ICONS = { planned: CalendarClock, open: Wrench, ended: Check };

export function useWindowColumns(): Column<MaintenanceWindow>[] {
  const intl = useIntl();
  return [
    {
      header: intl.formatMessage({ id: 'form.name' }),
      cell: (window) => (
        <>
          {window.name}
          <CellDetail>{targetText(intl, window)}</CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'maintenance.period' }),
      cell: (window) => (
        <>
          {periodText(intl, window)}
          {window.weekly && <CellDetail>{weeklyText(intl, window.weekly)}</CellDetail>}
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'maintenance.safety.column' }),
      cell: ({ silencesSafety }) =>
        intl.formatMessage({ id: silencesSafety ? 'maintenance.safety.held' : 'maintenance.safety.live' }),
    },
    {
      header: intl.formatMessage({ id: 'rule.state' }),
      cell: ({ state }) => (
        <Badge icon={ICONS[state]} tone={state === 'open' ? 'warning' : 'neutral'}>
          <FormattedMessage id={`maintenance.state.${state}`} />
        </Badge>
      ),
    },
    {
      header: intl.formatMessage({ id: 'ui.table.actions' }),
      align: 'end',
      cell: (window) => <EndButton window={window} />,
    },
  ];
}

function EndButton({ window }: { window: MaintenanceWindow }): ReactNode {
  const { id, name, state } = window;
  const intl = useIntl();
  const mayChange = useCan('rules:write');
  const end = useRowCommand(maintenanceRoutes.endMaintenance);
  if (state === 'ended' || !mayChange) return null;
  return (
    <Button
      onPress={() => end({ params: { id } }, intl.formatMessage({ id: 'maintenance.ended' }, { name }))}
    >
      <FormattedMessage id={state === 'open' ? 'maintenance.endNow' : 'maintenance.callOff'} />
    </Button>
  );
}
