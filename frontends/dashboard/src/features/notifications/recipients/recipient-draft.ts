import {
  AddressChannel,
  PersonChannel,
  type PossibleRecipient,
  Recipient,
  type SiteLimit,
  type WeeklyWindow,
} from '@valvur/contracts';
import type { ErrorId } from '@valvur/sdk/panel';

export const MAX_RECIPIENTS = 100;
export const MAX_SHIFTS = 14;

export interface PersonDraft {
  type: 'member' | 'contact';
  id: string;
  channels: PersonChannel[];
  fallback: PersonChannel | null;
  shifts: WeeklyWindow[];
}

/** A recipient as it is edited. Every `Recipient` is one. */
export type RecipientDraft = PersonDraft | { type: 'webhook'; id: string };

/** Why a recipient may not be told: a channel that cannot reach them, or something that stops them all. */
export type Obstacle = PersonChannel | 'webhook' | 'gone' | 'otherSites';

export function channelsFor(type: PersonDraft['type']): readonly PersonChannel[] {
  return type === 'member' ? PersonChannel.options : AddressChannel.options;
}

/** A person starts with the first channel that reaches them. */
export function newRecipient({ type, id, reachableBy }: PossibleRecipient): RecipientDraft {
  if (type === 'webhook') return { type, id };
  const channel = channelsFor(type).find((each) => reachableBy.includes(each));
  return { type, id, channels: channel ? [channel] : [], fallback: null, shifts: [] };
}

/** A channel that is always used cannot also be the fallback. */
export function withChannels(person: PersonDraft, channels: PersonChannel[]): PersonDraft {
  const fallback = person.fallback && channels.includes(person.fallback) ? null : person.fallback;
  return { ...person, channels, fallback };
}

/** Undefined while any of them is incomplete. */
export function parseRecipients(drafts: RecipientDraft[]): Recipient[] | undefined {
  return Recipient.array().safeParse(drafts).data;
}

/** What is wrong with the result of `parseRecipients`, where somebody has to be told. */
export function recipientsError(parsed: Recipient[] | undefined): ErrorId | undefined {
  if (!parsed) return 'recipients.incomplete';
  return parsed.length === 0 ? 'recipients.none' : undefined;
}

export function obstaclesOf(
  draft: RecipientDraft,
  known: PossibleRecipient | undefined,
  siteIds: SiteLimit,
): Obstacle[] {
  if (!known) return ['gone'];
  if (siteIds?.length && known.siteIds && !known.siteIds.some((id) => siteIds.includes(id)))
    return ['otherSites'];

  const used = draft.type === 'webhook' ? (['webhook'] as const) : [...draft.channels, draft.fallback];
  return used.flatMap((channel) =>
    channel === null || known.reachableBy.includes(channel) ? [] : [channel],
  );
}
