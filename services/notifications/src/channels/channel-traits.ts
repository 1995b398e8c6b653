import type { Channel } from '@valvur/contracts';

interface ChannelTraits {
  /** It interrupts a person, so it keeps quiet hours and gathers a storm into digests. */
  disturbs: boolean;
  /** An SMS with a link is blocked, and a link in a chat is not one person's. */
  carriesAcknowledgeLink: boolean;
  /** A webhook's receiver and a browser can tell a repeat by its id. A person cannot. */
  tellsRepeats: boolean;
  /** How many may be under way on a replica, by priority. What is left over is kept for the more urgent. */
  room: [urgent: number, normal: number, bulk: number];
}

export const CHANNEL_TRAITS: Record<Channel, ChannelTraits> = {
  email: { disturbs: true, carriesAcknowledgeLink: true, tellsRepeats: false, room: [30, 20, 5] },
  sms: { disturbs: true, carriesAcknowledgeLink: false, tellsRepeats: false, room: [30, 20, 5] },
  push: { disturbs: true, carriesAcknowledgeLink: true, tellsRepeats: true, room: [200, 150, 50] },
  webhook: { disturbs: false, carriesAcknowledgeLink: false, tellsRepeats: true, room: [600, 500, 100] },
  inapp: { disturbs: false, carriesAcknowledgeLink: false, tellsRepeats: false, room: [6, 4, 2] },
};
