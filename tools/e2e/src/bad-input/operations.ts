import { z } from 'zod';

const Schema = z.record(z.string(), z.unknown());
type Schema = z.infer<typeof Schema>;

const Parameter = z.object({
  name: z.string(),
  in: z.enum(['path', 'query', 'header']),
  required: z.boolean().default(false),
  schema: Schema,
});
type Parameter = z.infer<typeof Parameter>;

const Described = z.object({
  operationId: z.string(),
  security: z.array(Schema),
  parameters: z.array(Parameter),
  requestBody: z
    .object({ content: z.record(z.string(), z.object({ schema: Schema.optional() })) })
    .optional(),
});

const OpenApi = z.object({
  paths: z.record(z.string(), z.record(z.string(), Described)),
  components: z.object({ schemas: Schema }),
});

export interface Operation {
  id: string;
  method: string;
  path: string;
  /** The names of the security schemes that admit a caller. */
  schemes: string[];
  mediaType: string | undefined;
  /** Of a whole `Draft`. */
  schema: Schema;
}

/** A request before it is encoded. */
export interface Draft {
  path: Record<string, unknown>;
  query: Record<string, unknown>;
  header: Record<string, unknown>;
  body?: unknown;
}

export function operationsIn(document: string): Operation[] {
  const { paths, components } = OpenApi.parse(
    JSON.parse(document.replaceAll('#/components/schemas/', '#/$defs/')),
  );
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId, security, parameters, requestBody }]) => {
      const [mediaType, content] = Object.entries(requestBody?.content ?? {})[0] ?? [];
      const properties = {
        path: schemaOf(parameters, 'path'),
        query: schemaOf(parameters, 'query'),
        header: schemaOf(parameters, 'header'),
        ...(content?.schema && { body: content.schema }),
      };
      // The generator walks every definition that it is given, for each draft.
      const $defs = JSON.stringify(properties).includes('$ref') ? components.schemas : {};
      return {
        id: operationId,
        method: method.toUpperCase(),
        path,
        schemes: security.flatMap((scheme) => Object.keys(scheme)),
        mediaType,
        schema: { type: 'object', properties, required: Object.keys(properties), $defs },
      };
    }),
  );
}

function schemaOf(parameters: Parameter[], place: Parameter['in']): Schema {
  const here = parameters.filter((parameter) => parameter.in === place);
  return {
    type: 'object',
    properties: Object.fromEntries(here.map(({ name, schema }) => [name, schema])),
    required: here.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  };
}
