import { fileURLToPath } from 'node:url';
import { type Configuration, rspack } from '@rspack/core';
import serviceConfig from '@valvur/kit/rspack.config';

const SWAGGER_FILES = ['swagger-ui-bundle.js', 'swagger-ui.css'];

const config: Configuration = {
  ...serviceConfig,
  plugins: [
    ...(serviceConfig.plugins ?? []),
    new rspack.CopyRspackPlugin({
      patterns: [
        { from: 'api-docs', to: 'api-docs' },
        ...SWAGGER_FILES.map((file) => ({
          from: fileURLToPath(import.meta.resolve(`swagger-ui-dist/${file}`)),
          to: 'api-docs',
        })),
      ],
    }),
  ],
};

export default config;
