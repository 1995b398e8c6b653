import type { Language } from '@valvur/contracts';
import { LANGUAGES, type PageId, type RemoteModule } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { loadMessages } from '../locale/load-messages.ts';
import type { RemoteName } from '../routing/page-table.ts';
import { InUserZone } from '../time-zone/InUserZone.tsx';
import { loadRemote } from './load-remote.ts';
import { RemoteUnavailable, withinTimeLimit } from './time-limit.ts';

type View = PageId | 'errorScreen';

/** A remote's page or its error screen, ready to render. */
export function loadRemotePage(name: RemoteName, view: View, language: Language): Promise<ReactNode> {
  return withinTimeLimit(name, assemble(name, view, language));
}

async function assemble(name: RemoteName, view: View, language: Language): Promise<ReactNode> {
  const remote = await loadRemote(name);
  const loadView = loaderOf(remote, view);
  if (!loadView) throw new RemoteUnavailable(`The remote "${name}" has no "${view}".`);
  const [Content, messages] = await Promise.all([
    loadView(language),
    loadMessages(remote.messages, language),
  ]);
  return (
    <remote.Provider locale={LANGUAGES[language].locale} messages={messages}>
      <InUserZone>
        <Content />
      </InUserZone>
    </remote.Provider>
  );
}

function loaderOf(remote: RemoteModule, view: View): RemoteModule['errorScreen'] {
  return view === 'errorScreen' ? remote.errorScreen : remote.pages[view];
}
