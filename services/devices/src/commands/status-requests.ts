import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type GatewayContact, subjectOfTopic } from '@valvur/contracts';
import { Background, Broker, Clock, Database, Wakeup } from '@valvur/kit';
import { statusRequest } from './downlinks.ts';

/** Tasmota says `Online` before it subscribes to its commands, so the first request can go unheard. */
const MAX_REQUESTS = 3;
const AGAIN_MS = 5_000;
const REST_MS = 1_000;

/** Asks a Tasmota gateway about itself when it connects: it volunteers that only once a boot. */
@Injectable()
export class StatusRequests implements OnApplicationBootstrap {
  private readonly wakeup = new Wakeup();

  constructor(
    private readonly database: Database,
    private readonly broker: Broker,
    private readonly background: Background,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('asking for status', REST_MS, () => this.sendDue(), this.wakeup);
  }

  async note(contacts: GatewayContact[]): Promise<void> {
    const { sql } = this.database;
    const answered = contacts.filter(({ facts }) => facts?.version).map(({ gatewayId }) => gatewayId);
    if (answered.length > 0) {
      await sql`delete from status_requests where gateway_id = any(${answered}::uuid[]) and sent > 0`;
    }
    const greeted = contacts.filter(({ greetedMicros, dialect }) => greetedMicros && dialect === 'tasmota');
    if (greeted.length === 0) return;
    await sql`
      insert into status_requests (gateway_id, sent, due_at)
      select id, 0, ${this.clock.now()} from gateways where id = any(${greeted.map(({ gatewayId }) => gatewayId)}::uuid[])
      on conflict (gateway_id) do update set sent = 0, due_at = excluded.due_at`;
    this.database.afterCommit(() => this.wakeup.call());
  }

  private async sendDue(): Promise<void> {
    const { sql } = this.database;
    this.broker.assertConnected();
    const due = await sql<{ code: string }[]>`
      update status_requests set sent = sent + 1, due_at = ${this.clock.after(AGAIN_MS)}
      from gateways
      where id = gateway_id
        and gateway_id in (
          select gateway_id from status_requests where due_at <= ${this.clock.now()} for update skip locked
        )
      returning code`;
    for (const { code } of due) {
      const { topic, payload } = statusRequest(code);
      this.broker.connection.publish(subjectOfTopic(topic), payload);
    }
    if (due.length > 0) await sql`delete from status_requests where sent >= ${MAX_REQUESTS}`;
  }
}
