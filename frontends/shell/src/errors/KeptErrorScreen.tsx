import { ERROR_SCREENS_PATH, ErrorScreens, type Language } from '@valvur/contracts';
import { type ReactNode, useLayoutEffect } from 'react';

const TIME_LIMIT_MS = 5_000;

/** Marketing's error screen as edge last saw it: plain HTML, which needs nothing from that remote. */
export async function loadKeptErrorScreen(language: Language): Promise<ReactNode> {
  const response = await fetch(ERROR_SCREENS_PATH, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
  if (!response.ok) throw new Error(`${ERROR_SCREENS_PATH} answered ${response.status}.`);
  const { css, screens } = ErrorScreens.parse(await response.json());
  return <KeptErrorScreen css={css} {...screens[language]} />;
}

function KeptErrorScreen({ css, title, body }: { css: string; title: string; body: string }): ReactNode {
  useLayoutEffect(() => {
    document.title = title;
    // The content policy forbids a `<style>` element, but not a sheet that a script builds.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }, [css, title]);

  return <div dangerouslySetInnerHTML={{ __html: body }} />;
}
