import { Inject, Injectable } from '@nestjs/common';
import type { Channel } from '@valvur/contracts';
import { Clock, CONFIG, Database } from '@valvur/kit';
import type { NotificationsConfig } from '../config.ts';

/** In the database's time, which every replica shares. A claim is renewed for as long as its message is being sent. */
const CLAIM_SECONDS = 20;
export const RENEW_CLAIMS_MS = 4_000;

const SET_ASIDE_MS = 15 * 60_000;

/** Enough for the longest pass to fill every channel. */
const MAX_CANDIDATES = 200;

/** One message, or one digest, that only this replica sends. */
export interface Claim {
  /** Its first message's. */
  id: string;
  channel: Channel;
  /** A channel, or one of its providers: each has room of its own. */
  outlet: string;
  priority: number;
}

@Injectable()
export class Claims {
  constructor(
    @Inject(CONFIG) private readonly config: NotificationsConfig,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** A lane has one message of each priority under way at most, so a dead address takes up next to nothing. */
  async takeDue(hasRoomFor: (claim: Claim, taken: Claim[]) => boolean): Promise<Claim[]> {
    const now = this.clock.now();
    const due = await this.database.sql`select from messages where due_at <= ${now} limit 1`;
    if (due.length === 0) return [];

    return this.database.exclusively('claiming', async () => {
      const candidates = await this.database.sql<Claim[]>`
        with heads as (
          select distinct on (lane, priority) id, channel, priority, due_at,
            case when channel = 'sms' and address like '+90%' then 'sms to Turkey' else channel end as outlet
          from messages
          where due_at <= ${now}
            and (lane, priority) not in (
              select lane, priority from messages where claimed_by is not null and claimed_until > now()
            )
          order by lane, priority, due_at, id
        )
        select id, channel, outlet, priority
        from (select *, row_number() over (partition by outlet order by priority, due_at, id) as place from heads) as ranked
        where place <= ${MAX_CANDIDATES}
        order by place`;
      const taken: Claim[] = [];
      for (const candidate of candidates) {
        if (hasRoomFor(candidate, taken) && (await this.take(candidate, now))) taken.push(candidate);
      }
      return taken;
    });
  }

  async renew(claims: Claim[]): Promise<void> {
    if (claims.length === 0) return;
    await this.database.sql`
      update messages set claimed_until = now() + make_interval(secs => ${CLAIM_SECONDS})
      where id in (
        select id from messages
        where claimed_by = ${this.config.REPLICA_NAME} and send_id = any(${claims.map(({ id }) => id)}::uuid[])
        for update skip locked
      )`;
  }

  /** For a message that cannot be read or recorded, so that it neither repeats quickly nor blocks its lane. */
  async setAside({ id }: Claim): Promise<void> {
    await this.database.sql`
      update messages set claimed_by = null, due_at = ${this.clock.after(SET_ASIDE_MS)}, cause = 'Internal error'
      where send_id = ${id} and claimed_by is not null and due_at is not null`;
  }

  /** What this replica was sending when it was killed need not wait for its claim to run out. */
  async releaseOwn(): Promise<void> {
    await this.database
      .sql`update messages set claimed_by = null where claimed_by = ${this.config.REPLICA_NAME}`;
  }

  /** With it goes all that was held back for the same digest. False if it has been settled meanwhile. */
  private async take({ id }: Claim, now: Date): Promise<boolean> {
    const { count } = await this.database.sql`
      with together as (
        select other.id from messages as first join messages as other using (lane, priority)
        where first.id = ${id} and first.due_at <= ${now} and other.due_at <= ${now}
          and (other.id = first.id or other.digest_key = first.digest_key)
        for update of other skip locked
      )
      update messages set
        claimed_by = ${this.config.REPLICA_NAME}, claimed_until = now() + make_interval(secs => ${CLAIM_SECONDS}),
        send_id = ${id}, digest_of = nullif((select count(*) from together), 1), attempts = attempts + 1
      where id in (select id from together)`;
    return count > 0;
  }
}
