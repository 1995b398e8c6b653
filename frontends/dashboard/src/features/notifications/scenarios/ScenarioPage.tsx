import { scenarioRoutes } from '@valvur/contracts';
import { usePathTo, useResource } from '@valvur/sdk';
import { freshData, Loaded } from '@valvur/sdk/panel';
import { Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useParams } from 'react-router';
import { restricted } from '../../../access/restricted.tsx';
import { ScenarioForm } from './ScenarioForm.tsx';

/** Edits the scenario in the address, or adds one if there is none. */
export const ScenarioPage = restricted('notifications:manage', 'scenarios.title', ScenarioEditor);

function ScenarioEditor(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const { id } = useParams();
  return (
    <Page
      title={intl.formatMessage({ id: id ? 'scenario.edit' : 'scenario.add' })}
      parent={{ to: pathTo('scenarios'), label: intl.formatMessage({ id: 'scenarios.title' }) }}
    >
      {id ? <SavedScenario key={id} id={id} /> : <ScenarioForm />}
    </Page>
  );
}

function SavedScenario({ id }: { id: string }): ReactNode {
  const query = useResource(scenarioRoutes.getScenario, { params: { id } });
  return (
    <Loaded query={{ ...query, data: freshData(query) }} height="30rem">
      {(saved) => <ScenarioForm saved={saved} />}
    </Loaded>
  );
}
