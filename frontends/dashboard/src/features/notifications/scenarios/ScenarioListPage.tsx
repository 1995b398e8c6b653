import { type Scenario, scenarioRoutes } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { usePagedList } from '@valvur/sdk/panel';
import { actionsColumn, LinkButton, type MenuAction } from '@valvur/ui';
import { Pencil, Plus, Route, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { restricted } from '../../../access/restricted.tsx';
import { RemovalDialog } from '../../../forms/RemovalDialog.tsx';
import { NamedListPage } from '../NamedListPage.tsx';
import { useTestMessage } from '../test-messages/useTestMessage.tsx';
import { useNamedView } from '../useNamedView.ts';
import { useScenarioColumns } from './useScenarioColumns.tsx';

export const ScenarioListPage = restricted('notifications:manage', 'scenarios.title', ScenarioList);

function ScenarioList(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const view = useNamedView();
  const list = usePagedList(scenarioRoutes.listScenarios, view, { changedBy: ['notifications.scenario.'] });
  const test = useTestMessage(scenarioRoutes.testScenario);
  const columns = useScenarioColumns();
  const [deleted, setDeleted] = useState<Scenario>();

  function actionsOf(scenario: Scenario): MenuAction[] {
    return [
      test.actionFor(scenario),
      {
        label: intl.formatMessage({ id: 'notifications.edit' }),
        icon: Pencil,
        onAction: () => void navigate(pathTo('scenario', { id: scenario.id })),
      },
      {
        label: intl.formatMessage({ id: 'notifications.delete' }),
        icon: Trash2,
        isDestructive: true,
        onAction: () => setDeleted(scenario),
      },
    ];
  }

  return (
    <NamedListPage
      subject="scenarios"
      icon={Route}
      view={view}
      list={list}
      columns={[...columns, actionsColumn(intl, { nameOf: ({ name }) => name, actionsOf })]}
      addButton={
        <LinkButton variant="primary" icon={Plus} to={pathTo('addScenario')}>
          <FormattedMessage id="scenario.add" />
        </LinkButton>
      }
    >
      {test.dialog}
      {deleted && (
        <RemovalDialog
          subject="scenario"
          name={deleted.name}
          route={scenarioRoutes.deleteScenario}
          request={{ params: { id: deleted.id } }}
          onClose={() => setDeleted(undefined)}
        />
      )}
    </NamedListPage>
  );
}
