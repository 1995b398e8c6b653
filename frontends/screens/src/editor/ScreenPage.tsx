import { type Screen, screenRoutes } from '@valvur/contracts';
import { useCan, useCommand, usePathTo, useResource } from '@valvur/sdk';
import { freshData, RecordFallback, useAnnounceChange } from '@valvur/sdk/panel';
import { Page, StaleState } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useParams } from 'react-router';
import { SCREEN_FRESHNESS } from '../list/screen-queries.ts';
import { DeleteScreen } from './DeleteScreen.tsx';
import { ReadOnlyScreen } from './ReadOnlyScreen.tsx';
import { draftOf } from './screen-draft.ts';
import { ScreenForm } from './ScreenForm.tsx';
import { ShareCard } from './ShareCard.tsx';

export function ScreenPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const { id = '' } = useParams();
  const canWrite = useCan('screens:write');
  const query = useResource(screenRoutes.getScreen, { params: { id } }, SCREEN_FRESHNESS);
  const screen = freshData(query);
  const parent = { to: pathTo('screens'), label: intl.formatMessage({ id: 'screens.title' }) };

  if (!screen) {
    return (
      <RecordFallback query={query} parent={parent} title={intl.formatMessage({ id: 'screen.title' })} />
    );
  }
  return (
    <Page title={screen.name} parent={parent} actions={canWrite && <DeleteScreen screen={screen} />}>
      {query.error && <StaleState updatedAt={query.dataUpdatedAt} onRetry={() => void query.refetch()} />}
      {canWrite ? <Editor key={id} screen={screen} /> : <ReadOnlyScreen screen={screen} />}
    </Page>
  );
}

function Editor({ screen }: { screen: Screen }): ReactNode {
  const intl = useIntl();
  const announce = useAnnounceChange();
  const update = useCommand(screenRoutes.updateScreen);
  return (
    <ScreenForm
      saved={draftOf(screen)}
      command={update}
      onSave={(body, showSaved) =>
        update.mutate(
          { params: { id: screen.id }, body },
          {
            onSuccess: (saved) => {
              showSaved(draftOf(saved));
              announce(intl.formatMessage({ id: 'screen.saved' }, { name: saved.name }));
            },
          },
        )
      }
    >
      <ShareCard screen={screen} />
    </ScreenForm>
  );
}
