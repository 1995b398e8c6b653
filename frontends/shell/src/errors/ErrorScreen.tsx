import type { Language } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { isbot } from 'isbot';
import { type ReactNode, useEffect, useState } from 'react';
import { useRouteError } from 'react-router';
import { Splash } from '../layouts/Splash.tsx';
import { loadRemotePage } from '../remotes/load-remote-page.tsx';
import { RemoteUnavailable } from '../remotes/time-limit.ts';
import { isChunkError, reloadForChunkError } from '../updates/chunk-reload.ts';
import { recoverIfUnattended } from '../updates/unattended.ts';
import { PlainErrorScreen } from './PlainErrorScreen.tsx';

/** Stands in for a page after a fatal error. `servedHtml` is the page as it arrived, if it came rendered. */
export function ErrorScreen({ servedHtml }: { servedHtml: string }): ReactNode {
  const error = useRouteError();
  const language = useLanguage();
  const [screen, setScreen] = useState<ReactNode>(<Splash />);

  useEffect(() => {
    console.error(error);
    recoverIfUnattended();
    if (reloadForChunkError(error)) return;
    chooseScreen(error, language, servedHtml).then(setScreen, (failure: unknown) => {
      console.error(failure);
      setScreen(<PlainErrorScreen />);
    });
  }, [error, language, servedHtml]);

  return screen;
}

async function chooseScreen(error: unknown, language: Language, servedHtml: string): Promise<ReactNode> {
  // A crawler would index the error screen in the page's place.
  if (isBot()) return <div dangerouslySetInnerHTML={{ __html: servedHtml }} />;
  if (error instanceof RemoteUnavailable || isChunkError(error)) return keptScreen(language);
  return loadRemotePage('marketing', 'errorScreen', language).catch((failure: unknown) => {
    console.error(failure);
    return keptScreen(language);
  });
}

async function keptScreen(language: Language): Promise<ReactNode> {
  const { loadKeptErrorScreen } = await import('./KeptErrorScreen.tsx');
  return loadKeptErrorScreen(language);
}

function isBot(): boolean {
  // A headless browser that does not call itself a crawler is showing the page to somebody.
  return isbot(navigator.userAgent.replace('HeadlessChrome', 'Chrome'));
}
