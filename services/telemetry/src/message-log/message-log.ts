import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import {
  type GatewayMessage,
  type GatewayMessageQuery,
  Id,
  type Page,
  type Rejection,
} from '@valvur/contracts';
import { Background, Clock, Database, type Member, readCursor, toPage } from '@valvur/kit';
import { z } from 'zod';
import { GatewayCopies } from '../gateways/gateway-copies.ts';

/** Of each gateway; and as many again with faults. */
const KEPT_MESSAGES = 50;

/** No longer than the shortest retention, since a message holds readings. */
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

const TRIM_EVERY_MS = 5 * 60 * 1000;

/** A message's arrival in Unix microseconds, and its gateway. */
const MessageKey = z.tuple([z.int().min(0), Id]);

/** What gateways sent lately, and what of it could not be used. Ingest writes it. */
@Injectable()
export class MessageLog implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly gateways: GatewayCopies,
    private readonly background: Background,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('trimming message logs', TRIM_EVERY_MS, () => this.trim());
  }

  async messages(caller: Member, query: GatewayMessageQuery): Promise<Page<GatewayMessage>> {
    if (query.gatewayId) await this.gateways.assertVisible(caller, query.gatewayId);
    const { sql } = this.database;
    const last = readCursor(query.cursor, MessageKey);
    const rows = await sql<(GatewayMessage & { arrivalMicros: number })[]>`
      select gateway_id || ':' || arrival_micros as id, gateway_id, name as gateway_name,
        arrival_micros, from_micros(arrival_micros) as at, type, topic, excerpt, bytes, readings, faults
      from gateway_messages as message join gateways on gateways.id = gateway_id
      where message.company_id = ${caller.companyId}
        ${this.database.andVisibleTo(caller, 'gateways')}
        ${this.database.andEquals('gateway_id', query.gatewayId)}
        ${this.database.andEquals('site_id', query.siteId)}
        ${query.faulty === undefined ? sql`` : sql`and faulty = ${query.faulty}`}
        ${last ? sql`and (arrival_micros, gateway_id) < (${last[0]}, ${last[1]})` : sql``}
      order by arrival_micros desc, gateway_id desc
      limit ${query.limit + 1}`;
    const { items, nextCursor } = toPage(rows, query.limit, (row) => [row.arrivalMicros, row.gatewayId]);
    return { items: items.map(withoutKey), nextCursor };
  }

  async rejections(caller: Member, gatewayId: string): Promise<Page<Rejection>> {
    await this.gateways.assertVisible(caller, gatewayId);
    const items = await this.database.sql<Rejection[]>`
      select reason, count, from_micros(last_arrival_micros) as last_at from rejections
      where gateway_id = ${gatewayId}
      order by last_arrival_micros desc, reason`;
    return { items, nextCursor: null };
  }

  async trim(): Promise<void> {
    await this.database.exclusively('message-log', async () => {
      await this.database.sql`
        delete from gateway_messages as message
        using (
          select gateway_id, arrival_micros,
            row_number() over (partition by gateway_id, faulty order by arrival_micros desc) as age
          from gateway_messages
        ) as ranked
        where (message.gateway_id, message.arrival_micros) = (ranked.gateway_id, ranked.arrival_micros)
          and (age > ${KEPT_MESSAGES} or ranked.arrival_micros < ${this.clock.after(-KEPT_MS).getTime() * 1000})`;
    });
  }
}

function withoutKey(row: GatewayMessage & { arrivalMicros: number }): GatewayMessage {
  const { arrivalMicros: _, ...message } = row;
  return message;
}
