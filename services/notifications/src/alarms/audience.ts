import { isDeepStrictEqual } from 'node:util';
import {
  type AlarmNotice,
  isWithin,
  type Recipient,
  type RuleRecipient,
  type Scenario,
  type SiteLimit,
} from '@valvur/contracts';
import type { Route } from '../deliveries/envelope.ts';
import type { MemberCopy } from '../directory/directory.ts';

interface Company {
  /** By the rule itself. */
  named: RuleRecipient[];
  scenarios: Scenario[];
  members: MemberCopy[];
  nowMs: number;
}

/** Who is told of an alarm now, and how. Of several routes to one address the first counts, so the loudest lead. */
export function audienceOf(alarm: AlarmNotice, { named, scenarios, members, nowMs }: Company): Route[] {
  const maySee = ({ type, id }: Recipient): boolean =>
    type !== 'member' ||
    members.some(({ userId, siteIds }) => userId === id && covers(siteIds, alarm.siteId));

  const ofScenarios = scenarios
    .filter(
      ({ active, severities, siteIds }) =>
        active && severities.includes(alarm.severity) && covers(siteIds, alarm.siteId),
    )
    .flatMap(({ recipients, timeZone, quietHours }) =>
      recipients
        .filter((recipient) => maySee(recipient) && isOnShift(recipient, timeZone, nowMs))
        .flatMap(routesTo)
        .map((route) => ({ ...route, quietHours })),
    );
  const ofRule = named.map(({ to, language }): Route => ({
    target: { type: 'address', to, language },
    channel: 'email',
  }));
  const loudness = ({ quietHours, fallback }: Route): number => (quietHours ? 0 : 2) + (fallback ? 1 : 0);
  const withFallback = (route: Route): Route => {
    const isSame = ({ target, channel }: Route): boolean =>
      channel === route.channel && isDeepStrictEqual(target, route.target);
    return {
      ...route,
      fallback: route.fallback ?? ofScenarios.find((other) => other.fallback && isSame(other))?.fallback,
    };
  };
  return [...ofRule, ...ofScenarios.map(withFallback)].toSorted(
    (one, other) => loudness(other) - loudness(one),
  );
}

export function routesTo(recipient: Recipient): Route[] {
  const target = { type: recipient.type, id: recipient.id };
  if (recipient.type === 'webhook') return [{ target, channel: 'webhook' }];
  return [...new Set(recipient.channels)].map((channel) => ({
    target,
    channel,
    fallback: recipient.fallback,
  }));
}

function isOnShift(recipient: Recipient, timeZone: string, nowMs: number): boolean {
  return (
    recipient.type === 'webhook' ||
    recipient.shifts.length === 0 ||
    isWithin(recipient.shifts, timeZone, nowMs)
  );
}

function covers(siteIds: SiteLimit, siteId: string | null): boolean {
  return siteIds === null || (siteId !== null && siteIds.includes(siteId));
}
