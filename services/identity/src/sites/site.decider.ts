import { SiteChanged, SiteCreated, SiteDeleted, siteEvents } from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

export type SiteCommand = { type: 'Create' | 'Change'; name: string; timeZone: string } | { type: 'Delete' };

export const siteDecider: Decider<{ exists: boolean }, SiteCommand, (typeof siteEvents)[number]> = {
  events: siteEvents,
  initialState: { exists: false },
  evolve: (_, event) => ({ exists: event.type !== SiteDeleted.type }),
  decide(command, site) {
    if (command.type !== 'Create' && !site.exists) throw new DomainError('site_not_found');
    if (command.type === 'Delete') return [{ type: SiteDeleted.type, data: {} }];
    const { type } = command.type === 'Create' ? SiteCreated : SiteChanged;
    return [{ type, data: { name: command.name, timeZone: command.timeZone } }];
  },
};
