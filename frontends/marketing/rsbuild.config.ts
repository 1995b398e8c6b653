import { mergeRsbuildConfig } from '@rsbuild/core';
import { remoteConfig } from '@valvur/sdk/build';

export default mergeRsbuildConfig(remoteConfig('marketing'), {
  splitChunks: {
    cacheGroups: {
      // Scripts are split by page, but the styles are one sheet, which the renderer names before any script runs.
      site: {
        name: 'site',
        test: /(marketing[\\/]src[\\/].*|Logo\.module)\.css$/,
        chunks: 'all',
        enforce: true,
      },
    },
  },
});
