import { isDeepStrictEqual } from 'node:util';
import {
  type Action,
  type AlarmNotice,
  isWithin,
  type Recipient,
  type Scenario,
  type SiteLimit,
} from '@valvur/contracts';
import type { Route } from '../deliveries/envelope.ts';
import type { MemberCopy } from '../directory/directory.ts';

/** What decides who is told of an alarm. */
export interface Occasion extends Pick<AlarmNotice, 'siteId' | 'severity'> {
  actions: Action[];
  /** Undefined means any shift. */
  atMs: number | undefined;
}

export interface People {
  scenarios: Scenario[];
  members: MemberCopy[];
}

/** Those that take the alarm by themselves, and those that its rule names. */
export function scenariosFor({ siteId, severity, actions }: Occasion, scenarios: Scenario[]): Scenario[] {
  const isNamed = (id: string): boolean =>
    actions.some((action) => action.type === 'scenario' && action.id === id);
  return scenarios.filter(
    ({ id, active, severities, siteIds }) =>
      active && (isNamed(id) || (severities.includes(severity) && covers(siteIds, siteId))),
  );
}

/** Who is told first, and how. Of several routes to one address the first counts, so the loudest lead. */
export function audienceOf(occasion: Occasion, { scenarios, members }: People): Route[] {
  const ofRule = occasion.actions
    .flatMap((action) => routesOfAction(action, members))
    .filter((route) => maySee(route, occasion, members));
  const ofScenarios = scenariosFor(occasion, scenarios).flatMap((scenario) =>
    onShift(scenario.recipients, scenario, occasion, members),
  );
  const routes = [...ofRule, ...ofScenarios];

  const withFallback = (route: Route): Route => {
    const isSame = ({ target, channel }: Route): boolean =>
      channel === route.channel && isDeepStrictEqual(target, route.target);
    return {
      ...route,
      fallback: route.fallback ?? routes.find((other) => other.fallback && isSame(other))?.fallback,
    };
  };
  const loudness = ({ quietHours, fallback }: Route): number => (quietHours ? 0 : 2) + (fallback ? 1 : 0);
  return routes.map(withFallback).toSorted((one, other) => loudness(other) - loudness(one));
}

/** Who is told as well, by the escalation steps that have come due. */
export function escalatedAudienceOf(
  occasion: Occasion,
  { scenarios, members }: People,
  minutes: number,
): { afterMinutes: number; route: Route }[] {
  return scenariosFor(occasion, scenarios).flatMap((scenario) =>
    scenario.escalation
      .filter(({ afterMinutes }) => afterMinutes <= minutes)
      .flatMap(({ afterMinutes, recipients }) =>
        onShift(recipients, scenario, occasion, members).map((route) => ({ afterMinutes, route })),
      ),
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

export function maySee(
  { target }: Route,
  { siteId }: Pick<Occasion, 'siteId'>,
  members: MemberCopy[],
): boolean {
  return (
    target.type !== 'member' ||
    members.some(({ userId, siteIds }) => userId === target.id && covers(siteIds, siteId))
  );
}

function onShift(
  recipients: Recipient[],
  { timeZone, quietHours }: Scenario,
  occasion: Occasion,
  members: MemberCopy[],
): Route[] {
  const { atMs } = occasion;
  return recipients
    .filter(
      (it) =>
        it.type === 'webhook' ||
        it.shifts.length === 0 ||
        atMs === undefined ||
        isWithin(it.shifts, timeZone, atMs),
    )
    .flatMap(routesTo)
    .filter((route) => maySee(route, occasion, members))
    .map((route) => ({ ...route, quietHours }));
}

function routesOfAction(action: Action, members: MemberCopy[]): Route[] {
  switch (action.type) {
    case 'email':
    case 'sms':
      return [
        { target: { type: 'address', to: action.to, language: action.language }, channel: action.type },
      ];
    case 'push':
      return [{ target: { type: 'member', id: action.id }, channel: 'push' }];
    case 'webhook':
      return [{ target: { type: 'webhook', id: action.id }, channel: 'webhook' }];
    case 'owners':
      return members.filter(({ role }) => role === 'owner').flatMap(({ userId }) => routesToOwner(userId));
    case 'scenario':
    case 'switch':
      return [];
  }
}

/** An owner who signed up by phone has no e-mail address, and one who never turned push on has not failed to get it. */
function routesToOwner(id: string): Route[] {
  const target = { type: 'member', id } as const;
  return [
    { target, channel: 'email', fallback: 'sms' },
    { target, channel: 'push', onlyIfReachable: true },
    { target, channel: 'inapp' },
  ];
}

function covers(siteIds: SiteLimit, siteId: string | null): boolean {
  return siteIds === null || (siteId !== null && siteIds.includes(siteId));
}
