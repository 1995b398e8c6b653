import { SERVICES } from '@valvur/contracts';
import type { TestStack } from '@valvur/testing';
import { logOf } from '../../test/customer.ts';

/** A process that took an oversized body into its heap would die of it. */
export const HEAP_CAP = { NODE_OPTIONS: '--max-old-space-size=128' };

export function errorsLoggedBy(stack: TestStack) {
  return SERVICES.flatMap((service) => logOf(stack, service))
    .filter(({ level }) => level === 'error' || level === 'fatal')
    .map(({ service, msg, err }) => `${service}: ${msg}: ${err?.stack?.slice(0, 400)}`);
}
