import type { Configuration } from '@rspack/core';
import serviceConfig from '@valvur/kit/rspack.config';

/** The second program is for `valvur decode` in the installed package, which has no source. */
const config: Configuration = {
  ...serviceConfig,
  entry: { main: './src/main.ts', decode: './src/decoding/command/main.ts' },
  output: { ...serviceConfig.output, filename: '[name].mjs' },
};

export default config;
