import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  HttpCode,
  RequestMapping,
  RequestMethod,
  SetMetadata,
} from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FieldError, RouteContract } from '@valvur/contracts';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { DomainError } from '../errors/domain-error.ts';

const ROUTE = Symbol('route');

const MAX_REPORTED_FIELDS = 20;

/** Binds a controller method to its contract, which gives the method, path, status and access. */
export function Route(route: RouteContract): MethodDecorator {
  return applyDecorators(
    RequestMapping({ method: RequestMethod[route.method], path: patternOf(route) }),
    HttpCode(route.status ?? 200),
    SetMetadata(ROUTE, route),
    RouteConfig({ maxFileBytes: route.upload?.maxBytes }),
  );
}

/** The route's `params`, `query` and `body`, parsed by its contract, or its `file`: a `RouteInput`. */
export const Input = createParamDecorator((_: unknown, context: ExecutionContext) => {
  const route = routeOf(context);
  const request = requestOf(context);

  return {
    params: route?.params && paramsOf(route.params, request),
    query: route?.query && parse(route.query, request.query),
    body: route?.body && parse(route.body, request.body),
    file: route?.upload && request.body,
  };
});

export function routeOf(context: ExecutionContext): RouteContract | undefined {
  return Reflect.getMetadata(ROUTE, context.getHandler()) as RouteContract | undefined;
}

/** For Fastify's hooks, which run before Nest knows of a request. */
export function maxFileBytesOf(request: FastifyRequest): number | undefined {
  const { config } = request.routeOptions;
  return 'maxFileBytes' in config && typeof config.maxFileBytes === 'number'
    ? config.maxFileBytes
    : undefined;
}

export function takesFile(request: FastifyRequest): boolean {
  return maxFileBytesOf(request) !== undefined;
}

export function requestOf(context: ExecutionContext): FastifyRequest {
  return context.switchToHttp().getRequest<FastifyRequest>();
}

export function headerOf(request: FastifyRequest, name: string): string | undefined {
  return request.headers[name]?.toString();
}

function patternOf({ path }: RouteContract): string {
  return path.replace(/\{path\}$/, '*').replaceAll(/\{(\w+)\}/g, ':$1');
}

/** A malformed id names nothing. A file's path is the caller's own choice, so they are told what is wrong with it. */
function paramsOf(schema: z.ZodObject, request: FastifyRequest): unknown {
  const { '*': path, ...named } = request.params as Record<string, string>;
  if (path !== undefined) return parse(schema, { ...named, path });
  const params = schema.safeParse(named);
  if (params.error) throw new DomainError('not_found');
  return params.data;
}

function parse(schema: z.ZodType, input: unknown): unknown {
  const result = schema.safeParse(input);
  if (result.success) return result.data;

  const fields: FieldError[] = result.error.issues
    .slice(0, MAX_REPORTED_FIELDS)
    .map(({ path, message }) => ({ path: path.join('.'), message }));
  const detail = fields.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join('; ');
  throw new DomainError('invalid_request', detail, fields);
}
