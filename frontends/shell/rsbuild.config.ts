import { shellConfig } from '@valvur/sdk/build';
import { pluginPageManifest } from './build/page-manifest.ts';

export default shellConfig({ html: { template: './src/index.html' }, plugins: [pluginPageManifest()] });
