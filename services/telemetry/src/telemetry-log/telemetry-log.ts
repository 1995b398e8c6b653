import { Injectable } from '@nestjs/common';
import type { Page, TelemetryEntry, TelemetryFilter, TelemetryQuery } from '@valvur/contracts';
import { Clock, Database, type Member, readCursor, toPage } from '@valvur/kit';
import { z } from 'zod';
import { GatewayCopies } from '../gateways/gateway-copies.ts';
import { type EntryKey, EntryQueries, type EntryRow } from './entry-queries.ts';

const Cursor = z.tuple([z.int().min(0), z.int().min(0)]);

const EXPORT_PAGE = 2_000;

/** Readings, test readings and rejected values, as one list across a member's gateways. */
@Injectable()
export class TelemetryLog {
  constructor(
    private readonly database: Database,
    private readonly gateways: GatewayCopies,
    private readonly clock: Clock,
  ) {}

  async list(caller: Member, { limit, cursor, ...filter }: TelemetryQuery): Promise<Page<TelemetryEntry>> {
    const queries = await this.queriesFor(caller, filter);
    const before = readCursor(cursor, Cursor);
    const sources = await Promise.all([
      ...queries.tables.map((table) => queries.newest(table, before, limit + 1, this.clock.now())),
      ...(queries.includesRejected ? [queries.newestRejected(before, limit + 1)] : []),
    ]);
    const rows = sources.flat().toSorted((a, b) => b.micros - a.micros || b.rank - a.rank);
    const { items, nextCursor } = toPage(rows, limit, keyOf);
    return { items: items.map(toEntry), nextCursor };
  }

  /**
   * Every entry, series by series and oldest first, then the rejected values. No query stays open between
   * pages, so a slow download holds nothing.
   */
  async all(caller: Member, filter: TelemetryFilter): Promise<AsyncIterable<TelemetryEntry[]>> {
    return pagesOf(await this.queriesFor(caller, filter));
  }

  private async queriesFor(caller: Member, filter: TelemetryFilter): Promise<EntryQueries> {
    if (filter.gatewayId) await this.gateways.assertVisible(caller, filter.gatewayId);
    return new EntryQueries(this.database, caller, filter);
  }
}

async function* pagesOf(queries: EntryQueries): AsyncGenerator<TelemetryEntry[]> {
  for (const seriesId of await queries.seriesIds()) {
    for (const table of queries.tables) {
      yield* following((last) => queries.oldestOf(table, seriesId, last?.[0] ?? 0, EXPORT_PAGE));
    }
  }
  if (queries.includesRejected) yield* following((last) => queries.newestRejected(last, EXPORT_PAGE));
}

async function* following(
  pageAfter: (last: EntryKey | undefined) => Promise<EntryRow[]>,
): AsyncGenerator<TelemetryEntry[]> {
  let last: EntryRow | undefined;
  do {
    const rows = await pageAfter(last && keyOf(last));
    if (rows.length > 0) yield rows.map(toEntry);
    last = rows[EXPORT_PAGE - 1];
  } while (last);
}

function keyOf({ micros, rank }: EntryRow): EntryKey {
  return [micros, rank];
}

function toEntry({ micros, rank, ...entry }: EntryRow): TelemetryEntry {
  return { id: `${entry.gatewayId}:${micros}:${rank}`, ...entry };
}
