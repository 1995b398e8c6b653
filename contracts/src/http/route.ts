import type { z } from 'zod';
import type { Access } from '../identity/access.ts';
import type { ServiceName } from '../messaging/services.ts';

export const COMPANY_HEADER = 'x-company-id';
export const CLIENT_ADDRESS_HEADER = 'x-valvur-client';
export const CORRELATION_HEADER = 'x-correlation-id';
export const IDEMPOTENCY_HEADER = 'idempotency-key';

export interface BodyLimit {
  maxBytes: number;
  /** What a refusal names, if the sender must keep to less than is let in. */
  statedBytes?: number;
}

/** One HTTP operation. Controllers, the API client, edge's routing and OpenAPI all derive from these. */
export interface RouteContract {
  service: ServiceName;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With parameters in braces: `/api/v1/gateways/{id}`. A last one named `path` may hold slashes. */
  path: string;
  summary: string;
  access: Access;
  /** Beside a permission: staff who name no company may call it too, for the platform itself. */
  orStaff?: true;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** Its body is a file of any media type, in place of JSON: a `Blob` to send, and bytes to a controller. */
  upload?: BodyLimit & {
    mediaType?: string;
    /** The controller reads it as it arrives, through `@Arriving()`. */
    streamed?: true;
  };
  /** 200 unless given. 201 marks a creation, which honours `Idempotency-Key`. */
  status?: 201 | 202 | 204 | 302;
  response?: z.ZodType;
  /** The media type of a file that it answers with, in place of JSON. */
  download?: string;
}

type InputPart = 'params' | 'query' | 'body';

/** What a controller receives, parsed. */
export type RouteInput<Route extends RouteContract> = {
  [Part in InputPart & keyof Route]: z.output<Route[Part]>;
} & (Route extends { upload: { maxBytes: number; streamed?: undefined } } ? { file: Uint8Array } : unknown);

/** What a client sends. */
export type RouteRequest<Route extends RouteContract> = {
  [Part in InputPart & keyof Route]: z.input<Route[Part]>;
} & (Route extends { upload: object } ? { file: Blob } : unknown);

export type RouteResponse<Route extends RouteContract> = Route extends { response: z.ZodType }
  ? z.output<Route['response']>
  : undefined;

export function defineRoute<const Route extends RouteContract>(route: Route): Route {
  return route;
}
