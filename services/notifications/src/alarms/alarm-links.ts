import { Inject, Injectable } from '@nestjs/common';
import { type AlarmNote, AskLinkedAlarm, type LinkedAlarm, linkTo } from '@valvur/contracts';
import { Clock, CONFIG, Database, DomainError, Questions, sameSecret, Vault } from '@valvur/kit';
import { CHANNEL_TRAITS } from '../channels/channel-traits.ts';
import type { NotificationsConfig } from '../config.ts';
import { type Envelope, openAlarmIn } from '../deliveries/envelope.ts';
import { Messages } from '../deliveries/messages.ts';
import { AddressBook, type Addressee } from '../directory/address-book.ts';

const LIFETIME_MS = 24 * 60 * 60_000;

/** A link names its own delivery, so it acts for that reader alone, and only while they could still be sent it. */
@Injectable()
export class AlarmLinks {
  constructor(
    @Inject(CONFIG) private readonly config: NotificationsConfig,
    private readonly database: Database,
    private readonly messages: Messages,
    private readonly addresses: AddressBook,
    private readonly questions: Questions,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  urlFor(
    deliveryId: string,
    { channel, matter }: Envelope,
    { role, language }: Addressee,
  ): string | undefined {
    if (!CHANNEL_TRAITS[channel].carriesAcknowledgeLink) return undefined;
    const alarm = openAlarmIn(matter);
    if (!alarm || alarm.test || role === 'viewer') return undefined;
    const url = linkTo(this.config.PUBLIC_URL, 'acknowledge', language);
    url.hash = `token=${this.tokenOf(deliveryId, String(this.clock.after(LIFETIME_MS).getTime()))}`;
    return url.href;
  }

  /** With a note, it acknowledges. */
  async follow(token: string, note?: AlarmNote): Promise<LinkedAlarm> {
    const [deliveryId = '', untilMs = ''] = token.split('.');
    const isGood =
      sameSecret(token, this.tokenOf(deliveryId, untilMs)) && Number(untilMs) > this.clock.now().getTime();
    const [message] = isGood ? await this.messages.where(this.database.sql`id = ${deliveryId}`) : [];
    const notice = message && openAlarmIn(message.envelope.matter);
    if (!message || !notice) throw new DomainError('link_expired');
    const { problem, role, siteIds, personId, name, shown } = await this.addresses.find(message.envelope);
    const hasLeft = problem === 'address_gone' || personId !== message.personId;
    if (hasLeft || role === 'viewer') throw new DomainError('link_expired');

    const reader = name || shown;
    const acknowledgement = note && { ...note, userId: role ? personId : null, name: reader };
    const alarm = await this.questions.ask(AskLinkedAlarm, {
      companyId: notice.companyId,
      alarmId: notice.alarmId,
      // The gateway may have moved since. An address that a rule spells out is told whatever its holder's sites.
      siteIds: message.envelope.target.type === 'member' ? siteIds : null,
      acknowledgement,
    });
    if (!alarm) throw new DomainError('link_expired');
    return { ...alarm, reader };
  }

  private tokenOf(deliveryId: string, untilMs: string): string {
    return `${deliveryId}.${untilMs}.${this.vault.sign(`acknowledge ${deliveryId} ${untilMs}`)}`;
  }
}
