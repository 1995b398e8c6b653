import type { RsbuildPlugin } from '@rsbuild/core';
import type { Language } from '@valvur/contracts';
import { LANGUAGE_IDS, pathTo } from '@valvur/sdk';
import { manifestFileOf } from '../src/install/manifest-file.ts';

const ICONS = [
  { src: '/icons/app-192.png', sizes: '192x192', type: 'image/png' },
  { src: '/icons/app-512.png', sizes: '512x512', type: 'image/png' },
  { src: '/icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
];

/** The address decides the language, so each starts at its own. The shared `id` makes them one app. */
function appManifest(language: Language): object {
  return {
    id: '/',
    name: 'Valvur',
    short_name: 'Valvur',
    lang: language,
    start_url: pathTo(language, 'dashboard'),
    scope: '/',
    display: 'standalone',
    theme_color: '#2f54d4',
    background_color: '#f6f7f9',
    icons: ICONS,
  };
}

/** Lets a browser install the panel as an app. */
export function pluginAppManifests(): RsbuildPlugin {
  return {
    name: 'valvur:app-manifests',
    setup(api) {
      api.processAssets({ stage: 'additional' }, ({ compilation, sources }) => {
        for (const language of LANGUAGE_IDS) {
          const json = JSON.stringify(appManifest(language), undefined, 2);
          compilation.emitAsset(manifestFileOf(language), new sources.RawSource(json));
        }
      });
    },
  };
}
