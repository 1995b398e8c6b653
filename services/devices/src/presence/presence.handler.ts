import { Controller } from '@nestjs/common';
import { type CommandData, RecordContacts } from '@valvur/contracts';
import { Database, EventStore, OnCommand } from '@valvur/kit';
import { gatewayDecider } from '../gateways/gateway.decider.ts';

interface PresenceChange {
  id: string;
  companyId: string;
  online: boolean;
  at: string;
}

@Controller()
export class PresenceHandler {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
  ) {}

  /** Commands can overtake each other, so a contact counts only if it is the gateway's newest. */
  @OnCommand(RecordContacts)
  async recordContacts({ contacts }: CommandData<typeof RecordContacts>): Promise<void> {
    const changes = await this.database.sql<PresenceChange[]>`
      with given as (
        select * from jsonb_to_recordset(${this.database.json(contacts)})
          as contact ("gatewayId" uuid, online boolean, at timestamptz, "arrivalMicros" bigint)
      ),
      newest as (
        insert into last_contacts (gateway_id, at, arrival_micros)
        select "gatewayId", at, "arrivalMicros" from given order by "gatewayId"
        on conflict (gateway_id) do update set at = excluded.at, arrival_micros = excluded.arrival_micros
          where excluded.arrival_micros > last_contacts.arrival_micros
        returning gateway_id
      )
      select id, company_id, given.online, given.at
      from newest
        join given on "gatewayId" = gateway_id
        join gateways on id = gateway_id
      where gateways.online <> given.online`;

    for (const { id, companyId, online, at } of changes) {
      await this.store.execute(gatewayDecider, { id, companyId }, { type: 'RecordPresence', online, at });
    }
  }
}
