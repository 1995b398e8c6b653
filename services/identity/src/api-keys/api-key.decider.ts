import { ApiKeyCreated, apiKeyEvents, ApiKeyRevoked, type CreateApiKey } from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

export type ApiKeyCommand = { type: 'Create'; key: CreateApiKey; now: Date } | { type: 'Revoke' };

export const apiKeyDecider: Decider<{ active: boolean }, ApiKeyCommand, (typeof apiKeyEvents)[number]> = {
  events: apiKeyEvents,
  initialState: { active: false },
  evolve: (_, event) => ({ active: event.type === ApiKeyCreated.type }),
  decide(command, { active }) {
    if (command.type === 'Revoke') {
      if (!active) throw new DomainError('api_key_not_found');
      return [{ type: ApiKeyRevoked.type, data: {} }];
    }
    const { key, now } = command;
    if (key.expiresAt && new Date(key.expiresAt) <= now) {
      const message = 'Must be in the future';
      throw new DomainError('invalid_request', `expiresAt: ${message}`, [{ path: 'expiresAt', message }]);
    }
    return [{ type: ApiKeyCreated.type, data: key }];
  },
};
