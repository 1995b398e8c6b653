import { applyDecorators, Catch, Injectable, type RpcExceptionFilter, UseFilters } from '@nestjs/common';
import { EventPattern } from '@nestjs/microservices';
import type { CommandContract, EventContract, StatefulServiceName } from '@valvur/contracts';
import { type Observable, throwError } from 'rxjs';

/** Nest would replace an error with a bare "Internal server error"; the transport needs the real one. */
@Catch()
class PassErrorsOn implements RpcExceptionFilter {
  catch(error: unknown): Observable<never> {
    return throwError(() => error);
  }
}

/**
 * Handles another service's events, given as `Recorded<typeof contract>`. Events come once each, in the
 * order of their log. The method runs in a transaction that also records the event as handled.
 */
export function OnEvent(...contracts: [EventContract, ...EventContract[]]): MethodDecorator {
  return handles(contracts, 'events');
}

/** Handles every event of these services, as an `EventEnvelope` with its data as stored: unknown types too. */
export function OnEveryEvent(producers: readonly StatefulServiceName[]): MethodDecorator {
  return declare(producers.map(everyEventFrom), { source: 'events', contracts: [] });
}

export function everyEventFrom(producer: StatefulServiceName): string {
  return `${producer}.*`;
}

/** Handles a command's data, once, in a transaction. A retry lets later commands overtake it. */
export function OnCommand(contract: CommandContract): MethodDecorator {
  return handles([contract], 'commands');
}

function handles(contracts: EventContract[], source: Handler['source']): MethodDecorator {
  const types = contracts.map(({ type }) => type);
  return declare(types, { source, contracts });
}

function declare(patterns: string[], declaration: Declaration): MethodDecorator {
  return applyDecorators(EventPattern(patterns, declaration) as MethodDecorator, UseFilters(PassErrorsOn));
}

/** What a decorator leaves on its method for the transport. */
export interface Declaration {
  source: Handler['source'];
  contracts: EventContract[];
}

export interface Handler {
  source: 'events' | 'commands';
  contract?: EventContract;
  call: (payload: unknown) => Promise<void>;
}

/** The decorated methods by message type, as the transport found them. */
@Injectable()
export class Handlers extends Map<string, Handler> {
  constructor() {
    super();
  }
}
