import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import {
  type CommandContract,
  type CommandData,
  type CommandEnvelope,
  ownerOf,
  SERVICE_LINKS,
  type StatefulServiceName,
  streams,
  subjects,
} from '@valvur/contracts';
import { newId } from '../context/ids.ts';
import { workContext } from '../context/work-context.ts';
import { Database } from '../database/database.ts';
import { Background } from '../lifecycle/background.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { Wakeup } from '../lifecycle/wakeup.ts';
import { Log } from '../logging/log.ts';
import { Broker } from './broker.ts';
import { COMMAND_LIFE_DAYS } from './handled-once.ts';
import { FairShares } from './fair-shares.ts';
import { creationTimeOf } from './own-streams.ts';

const PAGE = 200;
const REST_MS = 1_000;
const HELD_BACK_REST_MS = 100;
const HOUR_MS = 60 * 60 * 1000;

/**
 * Sends commands to other services if, and only if, the caller's transaction commits. A command stays
 * here until its receiver has handled it, so it survives the loss of NATS's disk.
 */
@Injectable()
export class CommandOutbox implements OnApplicationBootstrap {
  private readonly wakeups: Map<StatefulServiceName, Wakeup>;
  /** The connection on which each receiver's commands were last sent. */
  private readonly sentOn = new Map<StatefulServiceName, AbortSignal>();

  constructor(
    service: ServiceIdentity,
    private readonly database: Database,
    private readonly broker: Broker,
    private readonly background: Background,
    private readonly log: Log,
  ) {
    this.wakeups = new Map(SERVICE_LINKS[service.name].commands.map((receiver) => [receiver, new Wakeup()]));
  }

  onApplicationBootstrap(): void {
    for (const [receiver, wakeup] of this.wakeups) {
      this.background.start(`commands to ${receiver}`, async (signal) => {
        const shares = new FairShares(this.database, receiver);
        while (!signal.aborted) {
          const isAnyLeft = await this.relayPage(receiver, shares, wakeup);
          await wakeup.wait(isAnyLeft ? HELD_BACK_REST_MS : REST_MS, signal);
        }
      });
    }
    this.background.repeat('dropping old commands', HOUR_MS, () => this.dropOld());
  }

  /** Bounds the outbox while a receiver stays away. */
  async dropOld(): Promise<void> {
    const { count } = await this.database.sql`
      delete from command_outbox where queued_at < now() - make_interval(days => ${COMMAND_LIFE_DAYS})`;
    if (count > 0) this.log.error({ count }, 'Dropped commands that their receiver never took');
  }

  /** Given a company, the command takes its turn among that company's, which cannot crowd out another's. */
  async send<Contract extends CommandContract>(
    contract: Contract,
    data: CommandData<Contract>,
    companyId: string | null = null,
  ): Promise<void> {
    const receiver = ownerOf(contract.type);
    const wakeup = this.wakeups.get(receiver);
    if (!wakeup) throw new Error(`SERVICE_LINKS does not let this service command ${receiver}`);

    const { correlationId = newId(), traceparent } = workContext.getStore() ?? {};
    const command: CommandEnvelope = { id: newId(), type: contract.type, correlationId, traceparent, data };
    await this.database.sql`
      insert into command_outbox (receiver, company_id, command)
      values (${receiver}, ${companyId}, ${this.database.json(command)})`;
    this.database.afterCommit(() => wakeup.call());
  }

  /** Returns whether any command is still unsent. */
  private async relayPage(
    receiver: StatefulServiceName,
    shares: FairShares,
    wakeup: Wakeup,
  ): Promise<boolean> {
    const waiting = await this.database.sql`select from command_outbox where receiver = ${receiver} limit 1`;
    // The broker may have come back without its newest messages, so what is unconfirmed goes again.
    const connection = this.broker.interruption;
    if (this.sentOn.get(receiver) !== connection) {
      await this.database
        .sql`update command_outbox set stream_created_at = null where receiver = ${receiver}`;
      this.sentOn.set(receiver, connection);
    }
    if (waiting.length === 0) return false;

    return this.database.exclusively(`commands-to-${receiver}`, async () => {
      const { sql } = this.database;
      this.broker.assertConnected();
      const stream = await this.broker.manager.streams.info(streams.commands(receiver));
      const createdAt = creationTimeOf(stream);

      // A work queue drops what has been acknowledged, so all before its first message is handled.
      await sql`
        delete from command_outbox
        where receiver = ${receiver}
          and stream_created_at = ${createdAt}
          and stream_sequence < ${stream.state.first_seq}`;

      const { unsent, isAnyLeft } = await shares.take(stream, PAGE);
      if (unsent.length === PAGE) wakeup.call();
      // One connection keeps them in order.
      const stored = await Promise.all(
        unsent.map(({ command }) => this.broker.publish(subjects.command(command.type), command, command.id)),
      );
      await sql`
        update command_outbox set stream_created_at = ${createdAt}, stream_sequence = sent.sequence
        from unnest(${unsent.map(({ position }) => position)}::bigint[], ${stored.map(({ seq }) => seq)}::bigint[])
          as sent (place, sequence)
        where position = place`;
      return isAnyLeft;
    });
  }
}
