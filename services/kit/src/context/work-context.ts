import { AsyncLocalStorage } from 'node:async_hooks';
import type { Actor } from '@valvur/contracts';

/** What ties a request, and everything that it sets off in any service, together. */
export interface WorkContext {
  correlationId: string;
  /** The span that this work is part of, where tracing is on. */
  traceparent?: string | null;
  actor?: Actor;
  /** Somebody's HTTP request, as opposed to the service's own work. */
  isRequest?: boolean;
}

export const workContext = new AsyncLocalStorage<WorkContext>();

/** Names who is acting, for the events that follow in this piece of work. */
export function actAs(actor: Actor): void {
  const work = workContext.getStore();
  if (work) work.actor = actor;
}

/** Null if an API key, the operator or a service is acting. */
export function actingUserId(): string | null {
  const actor = workContext.getStore()?.actor;
  return actor?.type === 'user' ? actor.id : null;
}
