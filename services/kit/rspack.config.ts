import { type Configuration, rspack } from '@rspack/core';

/** Nest and ws import these only when asked for features that we do not use. */
const OPTIONAL_IMPORTS =
  /^(@nestjs\/(platform-express|websockets)|class-(validator|transformer)|@fastify\/(static|view|multipart)|@grpc\/|kafkajs|mqtt$|ioredis|amqplib|amqp-connection-manager|bufferutil|utf-8-validate)/;

/**
 * Node keeps a program's text in memory, at two bytes a character unless all are ASCII. Names stay:
 * Nest names providers after their classes, and stack traces should be readable.
 */
const lightened = new rspack.SwcJsMinimizerRspackPlugin({
  extractComments: true,
  minimizerOptions: { mangle: false, compress: false, format: { asciiOnly: true } },
});

/** Bundles the service in the working directory into a folder that runs without node_modules. */
const config: Configuration = {
  mode: 'production',
  target: 'node24',
  entry: './src/main.ts',
  // Read only under --enable-source-maps.
  devtool: 'nosources-source-map',
  output: { module: true, asyncChunks: false, filename: 'main.mjs', clean: true },
  optimization: { minimizer: [lightened], emitOnErrors: false, splitChunks: false },
  module: {
    // A library's data file is found beside the bundle, from a worker thread too.
    parser: { javascript: { url: 'new-url-relative' } },
    rules: [
      {
        test: /\.ts$/,
        loader: 'builtin:swc-loader',
        options: {
          jsc: {
            target: 'es2024',
            parser: { syntax: 'typescript', decorators: true },
            transform: { legacyDecorator: true, decoratorMetadata: true },
          },
        },
      },
      { resourceQuery: '?raw', type: 'asset/source' },
    ],
  },
  plugins: [new rspack.IgnorePlugin({ resourceRegExp: OPTIONAL_IMPORTS, contextRegExp: /node_modules/ })],
  ignoreWarnings: [/Dynamic module path|Critical dependency/],
  stats: 'errors-warnings',
};

export default config;
