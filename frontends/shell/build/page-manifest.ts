import type { RsbuildPlugin } from '@rsbuild/core';
import { PAGE_MANIFEST_FILE, type PageManifest } from '@valvur/contracts';
import { LANGUAGE_IDS, PAGE_IDS, patternOf, regExpOf, rootOf } from '@valvur/sdk';
import { PAGE_TABLE } from '../src/routing/page-table.ts';

function pageManifest(): PageManifest {
  return [...pages(), ...turkishSlugsInEnglish()];
}

function pages(): PageManifest {
  return LANGUAGE_IDS.flatMap((language) =>
    PAGE_IDS.map((page) => {
      const { layout, drawnBy } = PAGE_TABLE[page];
      const renderedBy = layout === 'frontend' ? drawnBy : undefined;
      const callsProviders = page === 'sso' || undefined;
      return { language, pattern: regExpOf(language, page).source, renderedBy, callsProviders };
    }),
  );
}

/** A page's Turkish slug under `/en` leads to its English one. */
function turkishSlugsInEnglish(): PageManifest {
  return PAGE_IDS.flatMap((page) => {
    const alias = rootOf('en') + patternOf('tr', page);
    const redirectTo = patternOf('en', page);
    if (regExpOf('en', page).test(alias) || alias.includes(':')) return [];
    return [{ language: 'en' as const, pattern: `^${alias}/?$`, redirectTo }];
  });
}

/** Tells edge which addresses exist, and which of them arrive as full HTML. */
export function pluginPageManifest(): RsbuildPlugin {
  return {
    name: 'valvur:page-manifest',
    setup(api) {
      api.processAssets({ stage: 'additional' }, ({ compilation, sources }) => {
        const json = JSON.stringify(pageManifest(), undefined, 2);
        compilation.emitAsset(PAGE_MANIFEST_FILE, new sources.RawSource(json));
      });
    },
  };
}
