import { maintenanceRoutes } from '@valvur/contracts';
import { type Freshness, useCan } from '@valvur/sdk';
import { isBlank, ListTable, useLocalView, usePagedList } from '@valvur/sdk/panel';
import { Button, EmptyState } from '@valvur/ui';
import { Plus, Wrench } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { AutomationsPage } from '../rules/AutomationsPage.tsx';
import { PlanDialog } from './PlanDialog.tsx';
import { useWindowColumns } from './useWindowColumns.tsx';

/** A window opens and ends by the clock, without an event. */
const FRESHNESS: Freshness = { changedBy: ['alerts.maintenance'], pollMs: 30_000 };

export function MaintenancePage(): ReactNode {
  const intl = useIntl();
  const view = useLocalView();
  const list = usePagedList(maintenanceRoutes.listMaintenance, view, FRESHNESS);
  const columns = useWindowColumns();
  const [isPlanning, setPlanning] = useState(false);
  const title = intl.formatMessage({ id: 'maintenance.title' });
  const planButton = useCan('rules:write') && (
    <Button variant="primary" icon={Plus} onPress={() => setPlanning(true)}>
      <FormattedMessage id="maintenance.plan" />
    </Button>
  );

  return (
    <AutomationsPage
      title={title}
      description={intl.formatMessage({ id: 'maintenance.description' })}
      actions={!isBlank(list, view) && planButton}
    >
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ id }) => id}
        empty={
          <EmptyState
            icon={Wrench}
            title={intl.formatMessage({ id: 'maintenance.empty.title' })}
            description={intl.formatMessage({ id: 'maintenance.empty.description' })}
            action={planButton}
          />
        }
      />
      {isPlanning && <PlanDialog onClose={() => setPlanning(false)} />}
    </AutomationsPage>
  );
}
