import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { CLIENT_ADDRESS_HEADER } from '@valvur/contracts';
import { headerOf, requestOf } from './route.ts';

export interface ClientInfo {
  address: string;
  userAgent: string;
}

/** Where a request came from. Edge, the only way in, sets the header whatever the caller sent. */
export const Client = createParamDecorator((_: unknown, context: ExecutionContext): ClientInfo => {
  const request = requestOf(context);
  return {
    address: headerOf(request, CLIENT_ADDRESS_HEADER) ?? request.ip,
    userAgent: (headerOf(request, 'user-agent') ?? '').slice(0, 255),
  };
});
