import type { z } from 'zod';
import { StorageFailure } from '../content/storage.ts';
import { Problem } from '../http/problem.ts';
import type { RouteContract } from '../http/route.ts';
import { routes } from '../http/routes.ts';
import { AuthFailure } from '../identity/auth-shapes.ts';
import { Components } from './json-schema.ts';

const DESCRIPTION = `Sign in at \`/auth/v1/token\` and send the access token as a bearer token.

Errors under \`/api/v1\` are RFC 9457 problems with a stable \`code\`. Lists are \`{items, nextCursor}\`.
Replies may gain fields. Events and the websocket are described in \`/api/asyncapi.json\`.`;

const COMPANY_PARAMETER = {
  name: 'X-Company-Id',
  in: 'header',
  description: "One of the caller's companies; the first if left out",
  schema: { type: 'string', format: 'uuid' },
};

const IDEMPOTENCY_PARAMETER = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'A repeat with the same key within 24 hours gets the first reply and creates nothing',
  schema: { type: 'string', minLength: 1, maxLength: 255 },
};

const SCHEMES: Partial<Record<RouteContract['access'], string[]>> = {
  public: [],
  staff: ['accessToken', 'operatorKey'],
  gateway: ['gatewaySecret'],
};

/** These answer as their clients expect, by the first part of their paths. */
const OWN_FAILURES: Record<string, z.ZodType> = { auth: AuthFailure, storage: StorageFailure };

export function openApiDocument(): Record<string, unknown> {
  const components = new Components();
  const paths: Record<string, Record<string, unknown>> = {};
  for (const [operationId, route] of Object.entries<RouteContract>(routes)) {
    paths[route.path] = {
      ...paths[route.path],
      [route.method.toLowerCase()]: { operationId, ...operationOf(route, components) },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Valvur API', version: '1', description: DESCRIPTION },
    paths,
    components: {
      schemas: components.schemas,
      securitySchemes: {
        accessToken: { type: 'http', scheme: 'bearer', description: 'An access token, or an API key' },
        gatewaySecret: { type: 'http', scheme: 'basic', description: "A gateway's user name and password" },
        operatorKey: { type: 'http', scheme: 'bearer', description: "identity's `OPERATOR_KEY`" },
      },
    },
  };
}

function operationOf(route: RouteContract, components: Components): Record<string, unknown> {
  const content = (schema: z.ZodType, io: 'input' | 'output', type = 'application/json'): unknown => ({
    [type]: { schema: components.convert(schema, io) },
  });
  const needsPermission = route.access.includes(':');
  const schemes = SCHEMES[route.access] ?? ['accessToken'];
  const ownFailure = OWN_FAILURES[route.path.split('/')[1] ?? ''];
  const failure = ownFailure
    ? content(ownFailure, 'output')
    : content(Problem, 'output', 'application/problem+json');

  return {
    tags: [route.service],
    summary: route.summary,
    ...(needsPermission && { description: `Needs the permission \`${route.access}\`.` }),
    security: schemes.map((scheme) => ({ [scheme]: [] })),
    parameters: [
      ...parametersOf(route.params, 'path', components),
      ...parametersOf(route.query, 'query', components),
      ...(needsPermission ? [COMPANY_PARAMETER] : []),
      ...(route.status === 201 ? [IDEMPOTENCY_PARAMETER] : []),
    ],
    ...(route.body && { requestBody: { required: true, content: content(route.body, 'input') } }),
    ...(route.upload && {
      requestBody: {
        required: true,
        content: { [route.upload.mediaType ?? 'application/octet-stream']: {} },
      },
    }),
    responses: {
      [route.status ?? 200]: {
        description: 'Done',
        ...(route.download && { content: { [route.download]: {} } }),
        ...(route.response && { content: content(route.response, 'output') }),
      },
      default: { description: 'Refused or failed', content: failure },
    },
  };
}

function parametersOf(
  fields: z.ZodObject | undefined,
  place: 'path' | 'query',
  components: Components,
): unknown[] {
  if (!fields) return [];
  const { properties = {}, required = [] } = components.convert(fields, 'input');
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}
