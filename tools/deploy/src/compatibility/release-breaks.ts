import { type Schema, schemaBreaks, type Use } from './schema-breaks.ts';

type Content = Record<string, { schema?: Schema }>;

interface Operation {
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

interface Document {
  components: { schemas: Record<string, Schema> };
}

export interface Release {
  openapi: Document & { paths: Record<string, Record<string, Operation>> };
  asyncapi: Document & {
    channels: Record<string, { address: string; messages: Record<string, { payload: Schema }> }>;
    operations: Record<string, unknown>;
  };
  /** `<service>/<name>` to the digest of its SQL. */
  migrations: Record<string, string>;
}

type Compare = (before: Schema | undefined, now: Schema | undefined, use: Use, at: string) => string[];

/** Everything that would break a program written against `before`, or data that it stored. */
export function releaseBreaks(before: Release, now: Release): string[] {
  const edited = Object.keys(before.migrations).filter(
    (name) => now.migrations[name] !== before.migrations[name],
  );
  return [
    ...routeBreaks(before.openapi, now.openapi),
    ...messageBreaks(before.asyncapi, now.asyncapi),
    ...edited.map((name) => `The migration ${name} was edited or removed`),
  ];
}

function routeBreaks(before: Release['openapi'], now: Release['openapi']): string[] {
  const compare = comparing(before, now);
  return Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const at = `${method.toUpperCase()} ${path}`;
      const fresh = now.paths[path]?.[method];
      return fresh ? operationBreaks(old, fresh, at, compare) : [`${at} is gone`];
    }),
  );
}

function operationBreaks(old: Operation, fresh: Operation, at: string, compare: Compare): string[] {
  const contentBreaks = (before: Content = {}, now: Content = {}, use: Use, where: string): string[] =>
    Object.entries(before).flatMap(([type, { schema }]) =>
      now[type] ? compare(schema, now[type].schema, use, where) : [`${where} as ${type} is gone`],
    );
  return [
    ...compare(parametersOf(old), parametersOf(fresh), 'sent', `${at} parameters`),
    ...(fresh.requestBody && !old.requestBody ? [`${at} now needs a body`] : []),
    ...contentBreaks(old.requestBody?.content, fresh.requestBody?.content, 'sent', `${at} body`),
    ...Object.entries(old.responses).flatMap(([status, { content }]) => {
      const answer = fresh.responses[status];
      return answer
        ? contentBreaks(content, answer.content, 'received', `${at} ${status}`)
        : [`${at} no longer answers ${status}`];
    }),
  ];
}

function parametersOf({ parameters = [] }: Operation): Schema {
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

function messageBreaks(before: Release['asyncapi'], now: Release['asyncapi']): string[] {
  const compare = comparing(before, now);
  return Object.entries(before.channels).flatMap(([id, { address, messages }]) => {
    const fresh = now.channels[id];
    if (fresh?.address !== address) return [`${id} is no longer at ${address}`];

    const [old, payload] = [messages[id]?.payload, fresh.messages[id]?.payload];
    if (`receive.${id}` in before.operations) return compare(old, payload, 'sent', id);
    // An event may gain a required field only with an upcaster, which raises its version.
    const isUpcast = versionOf(payload) > versionOf(old);
    return compare(old, payload, address.startsWith('evt.') && !isUpcast ? 'stored' : 'received', id);
  });
}

function versionOf(payload: Schema | undefined): number {
  return (payload?.properties?.['schemaVersion'] as Schema | undefined)?.maximum ?? 0;
}

function comparing(before: Document, now: Document): Compare {
  const resolverOf =
    ({ components }: Document) =>
    (schema: Schema): Schema =>
      components.schemas[schema.$ref?.split('/').at(-1) ?? ''] ?? schema;
  return (old = {}, fresh = {}, use, at) =>
    schemaBreaks(
      { schema: old, resolve: resolverOf(before) },
      { schema: fresh, resolve: resolverOf(now) },
      use,
      at,
    );
}
