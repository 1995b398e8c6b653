import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Background, Clock, Database, Wakeup } from '@valvur/kit';
import { Connections } from './connections.ts';

/** A sign-in that was approved just before can take the broker's whole timeout to become a connection. */
const SECOND_PASS_MS = 6_000;

const REST_MS = 1_000;

/** Drops gateways' connections if, and as soon as, the caller's transaction commits. */
@Injectable()
export class ConnectionDrops implements OnApplicationBootstrap {
  private readonly wakeup = new Wakeup();

  constructor(
    private readonly database: Database,
    private readonly connections: Connections,
    private readonly background: Background,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('dropping connections', REST_MS, () => this.dropDue(), this.wakeup);
  }

  /** Call before its secret is replaced or deleted. */
  async drop(gatewayId: string): Promise<void> {
    const { sql } = this.database;
    for (const dueAt of [this.clock.now(), this.clock.after(SECOND_PASS_MS)]) {
      await sql`
        insert into connection_drops (login, due_at)
        select login, ${dueAt} from gateway_secrets where gateway_id = ${gatewayId}`;
    }
    this.database.afterCommit(() => this.wakeup.call());
  }

  /** One that has been let in again meanwhile is spared. */
  private async dropDue(): Promise<void> {
    const now = this.clock.now();
    await this.database.transaction(async () => {
      const due = await this.database.sql<{ login: string }[]>`
        with due as (delete from connection_drops where due_at <= ${now} returning login)
        select login from due
        except
        select login from gateway_secrets join gateway_contacts using (gateway_id) join gateways on id = gateway_id
        where login in (select login from due) and status = 'active' and coalesce(refused_until <= ${now}, true)`;
      await this.connections.drop(due.map(({ login }) => login));
    });
  }
}
