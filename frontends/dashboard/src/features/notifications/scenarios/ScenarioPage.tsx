import { scenarioRoutes } from '@valvur/contracts';
import { usePathTo, useResource } from '@valvur/sdk';
import { Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useParams } from 'react-router';
import { restricted } from '../../../access/restricted.tsx';
import { Loaded } from '../../../loading/Loaded.tsx';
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
  // The form keeps what it started with, so it must not start with a cached copy that has since changed.
  const data = query.isFetchedAfterMount || !query.isFetching ? query.data : undefined;
  return (
    <Loaded query={{ ...query, data }} height="30rem">
      {(saved) => <ScenarioForm saved={saved} />}
    </Loaded>
  );
}
