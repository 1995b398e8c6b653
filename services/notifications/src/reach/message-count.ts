import { type AlarmNotice, Channel, type MessageEstimate, threatensLife } from '@valvur/contracts';
import { CHANNEL_TRAITS } from '../channels/channel-traits.ts';
import { pace, type Storm } from '../pacing/storm.ts';

/** Counts the messages of one rule's past alarms, paced as they would have been. Reminders and quiet hours are left out. */
export class MessageCount {
  private unheard = 0;
  /** When each address would have been due a message, by `<channel> <address> <topic>`. */
  private readonly times = new Map<string, number[]>();

  constructor(private readonly rule: Pick<AlarmNotice, 'severity' | 'kind'>) {}

  add(addresses: Set<string>, firedMs: number, resolvedMs: number | null): void {
    if (addresses.size === 0) this.unheard++;
    for (const address of addresses) {
      this.note(`${address} alarm`, firedMs);
      if (resolvedMs !== null) this.note(`${address} resolution`, resolvedMs);
    }
  }

  get estimate(): MessageEstimate {
    const messages = { email: 0, sms: 0, push: 0, inapp: 0, webhook: 0 };
    for (const [lane, times] of this.times) {
      const channel = Channel.parse(lane.split(' ', 1)[0]);
      const neverWaits =
        !CHANNEL_TRAITS[channel].disturbs || (lane.endsWith(' alarm') && threatensLife(this.rule.kind));
      messages[channel] += neverWaits ? times.length : this.pacedCount(times);
    }
    return { messages, unheard: this.unheard };
  }

  private note(lane: string, atMs: number): void {
    if (!this.times.get(lane)?.push(atMs)) this.times.set(lane, [atMs]);
  }

  private pacedCount(times: number[]): number {
    let storm: Storm | undefined;
    let count = 0;
    for (const atMs of times.toSorted((one, other) => one - other)) {
      const paced = pace(storm, this.rule.severity, atMs);
      storm = paced.storm;
      if (!paced.isHeld || storm.held === 1) count++;
    }
    return count;
  }
}
