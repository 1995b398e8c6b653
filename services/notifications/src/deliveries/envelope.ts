import {
  type AccountMessage,
  type AlarmEnd,
  type AlarmNotice,
  type Channel,
  type CommandData,
  type Language,
  type QuietHours,
  type SendLetter,
  threatensLife,
} from '@valvur/contracts';

/** Who is to be told. Their address is looked up anew for each attempt. */
export type Target =
  | { type: 'member'; id: string; subscriptionId?: string }
  | { type: 'contact' | 'webhook'; id: string }
  | { type: 'address'; to: string; language?: Language };

/** An alarm with its place, as that was when it fired. */
export interface PlacedAlarm extends AlarmNotice {
  siteName: string | null;
  timeZone: string;
}

export type AlarmMatter =
  | { topic: 'alarm'; alarm: PlacedAlarm }
  /** An address gets each round once. */
  | { topic: 'reminder' | 'escalation'; alarm: PlacedAlarm; round: string }
  | { topic: 'resolution'; alarm: PlacedAlarm; end: AlarmEnd };

export type Notice =
  | { type: 'sms_cap_near' | 'sms_cap_reached'; cap: number }
  | { type: 'channel_failing'; channel: Channel; webhookName: string | null };

export type GivenMatter = Omit<CommandData<typeof SendLetter>, 'companyId' | 'recipients'>;

/** What is to be told. It is put into words only when it is sent, alone or in a digest. */
export type Matter =
  | AlarmMatter
  | GivenMatter
  | { topic: 'test' }
  | { topic: 'notice'; notice: Notice; companyName: string }
  | { topic: 'code'; code: string; companyName: string }
  | { topic: 'account'; message: AccountMessage };

export interface Envelope {
  /** Null for a message about an account, or to staff or a visitor. */
  companyId: string | null;
  target: Target;
  channel: Channel;
  matter: Matter;
  fallback?: Channel | null;
  isFallback?: boolean;
  /** With no address it is left out, not recorded as failed. */
  onlyIfReachable?: boolean;
  quietHours?: QuietHours | null;
}

/** An envelope without its contents. */
export type Route = Omit<Envelope, 'companyId' | 'matter'>;

/** The lowest goes first. */
export const PRIORITY = { urgent: 0, normal: 1, bulk: 2 };

export function alarmIn(matter: Matter): PlacedAlarm | undefined {
  return 'alarm' in matter ? matter.alarm : undefined;
}

export function openAlarmIn(matter: Matter): PlacedAlarm | undefined {
  return matter.topic === 'resolution' ? undefined : alarmIn(matter);
}

export function holdsCode(matter: Matter): boolean {
  return (
    matter.topic === 'code' ||
    (matter.topic === 'account' && matter.message.kind !== 'invite' && matter.message.code !== undefined)
  );
}

export function isUrgent({ severity, kind }: AlarmNotice): boolean {
  return severity === 'critical' || threatensLife(kind);
}

export function priorityOf(matter: Matter): number {
  if ('wording' in matter) return PRIORITY.bulk;
  switch (matter.topic) {
    case 'alarm':
    case 'reminder':
    case 'escalation':
      return isUrgent(matter.alarm) ? PRIORITY.urgent : PRIORITY.normal;
    case 'code':
      return PRIORITY.urgent;
    case 'account':
      return ['invite', 'company_invitation'].includes(matter.message.kind) ? PRIORITY.bulk : PRIORITY.urgent;
    case 'notice':
      return PRIORITY.bulk;
    case 'resolution':
    case 'test':
      return PRIORITY.normal;
  }
}
