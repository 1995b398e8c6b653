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
    RequestMapping({ method: RequestMethod[route.method], path: route.path.replaceAll(/\{(\w+)\}/g, ':$1') }),
    HttpCode(route.status ?? 200),
    SetMetadata(ROUTE, route),
    RouteConfig({ takesFile: route.upload !== undefined }),
  );
}

/** The route's `params`, `query` and `body`, parsed by its contract, or its `file`: a `RouteInput`. */
export const Input = createParamDecorator((_: unknown, context: ExecutionContext) => {
  const route = routeOf(context);
  const request = requestOf(context);

  const params = route?.params?.safeParse(request.params);
  if (params?.error) throw new DomainError('not_found');
  return {
    params: params?.data,
    query: route?.query && parse(route.query, request.query),
    body: route?.body && parse(route.body, request.body),
    file: route?.upload && request.body,
  };
});

export function routeOf(context: ExecutionContext): RouteContract | undefined {
  return Reflect.getMetadata(ROUTE, context.getHandler()) as RouteContract | undefined;
}

/** For Fastify's hooks, which run before Nest knows of a request. */
export function takesFile(request: FastifyRequest): boolean {
  const { config } = request.routeOptions;
  return 'takesFile' in config && config.takesFile === true;
}

export function requestOf(context: ExecutionContext): FastifyRequest {
  return context.switchToHttp().getRequest<FastifyRequest>();
}

export function headerOf(request: FastifyRequest, name: string): string | undefined {
  return request.headers[name]?.toString();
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
