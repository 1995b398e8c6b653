import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type GatewayContact, instantOfMicros, LiveReadings, subjects } from '@valvur/contracts';
import { Background, Broker, Clock, Database, EventStore, Log, newId, workContext } from '@valvur/kit';
import { commandDecider, type SentCommand } from './command.decider.ts';

const ANSWER_MS = 15_000;
const RESTART_MS = 120_000;
const REST_MS = 1_000;

interface CommandRef {
  id: string;
  companyId: string;
}

/** Settles commands. Gateways' replies carry no request id, so the proof is a later report of what was asked for. */
@Injectable()
export class Confirmations implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly broker: Broker,
    private readonly background: Background,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('timing commands out', REST_MS, () => this.timeOut());
  }

  /** Call just before sending. If this replica stops meanwhile, the command times out. */
  awaitSwitch(ref: CommandRef, command: SentCommand): void {
    const correlationId = workContext.getStore()?.correlationId ?? newId();
    // The device confirms it, not the person who asked.
    workContext.run({ correlationId }, () => {
      this.watchSwitch(ref, command).catch((error: unknown) => {
        this.log.warn({ err: error, commandId: ref.id }, 'A command could not be followed');
      });
    });
  }

  /** A status request is answered by the gateway's version, and a restart by a new greeting. */
  async note(contacts: GatewayContact[]): Promise<void> {
    const proofs = contacts.flatMap(({ gatewayId, facts, atMicros, greetedMicros }) => [
      ...(facts?.version ? [{ gatewayId, type: 'status', at: instantOfMicros(atMicros) }] : []),
      ...(greetedMicros ? [{ gatewayId, type: 'restart', at: instantOfMicros(greetedMicros) }] : []),
    ]);
    if (proofs.length === 0) return;
    const proven = await this.database.sql<CommandRef[]>`
      select id, company_id from commands
        join jsonb_to_recordset(${this.database.json(proofs)}) as proof ("gatewayId" uuid, type text, at timestamptz)
          on gateway_id = "gatewayId" and commands.type = proof.type and sent_at <= at
      where state = 'pending'`;
    for (const ref of proven) await this.store.execute(commandDecider, ref, { type: 'Confirm' });
  }

  private async watchSwitch(ref: CommandRef, { gatewayId, sensorId, on }: SentCommand): Promise<void> {
    const sentAt = this.clock.now().getTime();
    const reports = this.broker.connection.subscribe(subjects.liveReadings(ref.companyId, '*', gatewayId));
    const giveUp = setTimeout(() => reports.unsubscribe(), ANSWER_MS).unref();
    try {
      for await (const report of reports) {
        const obeyed = LiveReadings.parse(report.json()).some(
          (reading) =>
            reading.sensorId === sensorId &&
            reading.kind === 'Switch' &&
            reading.value === Number(on) &&
            Date.parse(reading.at) >= sentAt,
        );
        if (!obeyed) continue;
        await this.store.execute(commandDecider, ref, { type: 'Confirm' });
        return;
      }
    } finally {
      clearTimeout(giveUp);
      reports.unsubscribe();
    }
  }

  private async timeOut(): Promise<void> {
    const overdue = await this.database.sql<CommandRef[]>`
      select id, company_id from commands
      where state = 'pending' and sent_at < ${this.clock.after(-ANSWER_MS)}
        and (type <> 'restart' or sent_at < ${this.clock.after(-RESTART_MS)})`;
    for (const ref of overdue) await this.store.execute(commandDecider, ref, { type: 'TimeOut' });
  }
}
