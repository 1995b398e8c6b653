import { SsoConfigured, SsoDomainVerified, ssoEvents, SsoRemoved, type SsoSettings } from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

export type SsoCommand =
  | { type: 'Configure'; settings: SsoSettings }
  | { type: 'VerifyDomain'; domain: string }
  | { type: 'Remove' };

export const ssoDecider: Decider<{ domain?: string }, SsoCommand, (typeof ssoEvents)[number]> = {
  events: ssoEvents,
  initialState: {},
  evolve: (_, event) => (event.type === SsoRemoved.type ? {} : { domain: event.data.domain }),
  decide(command, { domain }) {
    if (command.type === 'Configure') return [{ type: SsoConfigured.type, data: command.settings }];
    if (domain === undefined) throw new DomainError('sso_not_found');
    if (command.type === 'Remove') return [{ type: SsoRemoved.type, data: {} }];
    // The settings may have changed while the record was being looked up.
    if (command.domain !== domain) throw new DomainError('domain_not_verified');
    return [{ type: SsoDomainVerified.type, data: { domain } }];
  },
};
