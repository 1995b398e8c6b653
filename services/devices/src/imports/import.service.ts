import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import {
  GatewayDetails,
  type ImportQuery,
  type ImportResult,
  type ImportRow,
  type Language,
  type RegisteredGateway,
} from '@valvur/contracts';
import { Database, EventFeeds, type Member, reachesSite } from '@valvur/kit';
import { readTable, type SpreadsheetFormat, type TableRow, writeSpreadsheet } from '@valvur/kit/spreadsheets';
import { GatewayService } from '../gateways/gateway.service.ts';
import { checkRows } from './check-rows.ts';
import { type ColumnKey, IMPORT_SHAPE } from './columns.ts';
import { credentialsTable } from './import-files.ts';
import { type NamedSite, SiteNames } from './site-names.ts';

const ROWS_PER_SAVEPOINT = 25;

const DetailsOfRow = GatewayDetails.strip();

@Injectable()
export class ImportService {
  constructor(
    private readonly database: Database,
    private readonly feeds: EventFeeds,
    private readonly gateways: GatewayService,
  ) {}

  async import(caller: Member, file: Uint8Array, { dryRun, language }: ImportQuery): Promise<ImportResult> {
    const table = await readTable(file, IMPORT_SHAPE, language);
    const sites = await this.sitesFor(caller, table.rows);
    const { rows, errors } = checkRows(table, { sites, needsSite: !reachesSite(caller, null), language });

    const checked = { created: 0, rows, errors, ignoredColumns: table.ignoredColumns, credentials: null };
    if (dryRun || errors.length > 0) return checked;
    return { ...checked, ...(await this.create(caller, rows, table.format, language)) };
  }

  /** The file is made before the commit: without it the secrets would be lost. */
  private create(
    caller: Member,
    rows: ImportRow[],
    format: SpreadsheetFormat,
    language: Language,
  ): Promise<Pick<ImportResult, 'created' | 'rows' | 'credentials'>> {
    return this.database.transaction(async () => {
      const gateways = await this.registerAll(caller, rows);
      const table = credentialsTable(gateways, language);
      const { content, ...described } = writeSpreadsheet('gateway-credentials', format, table);
      return {
        created: gateways.length,
        rows: rows.map((row, index) => ({ ...row, gatewayId: gateways[index]?.id ?? null })),
        credentials: { ...described, base64: (await buffer(content)).toString('base64') },
      };
    });
  }

  /** Each registration leaves savepoints, and each holds one of the server's few thousand locks until released. */
  private async registerAll(caller: Member, rows: ImportRow[]): Promise<RegisteredGateway[]> {
    const gateways: RegisteredGateway[] = [];
    for (let start = 0; start < rows.length; start += ROWS_PER_SAVEPOINT) {
      await this.database.sql`savepoint imported_rows`;
      for (const row of rows.slice(start, start + ROWS_PER_SAVEPOINT)) {
        gateways.push(await this.gateways.register(caller, DetailsOfRow.parse(row)));
      }
      await this.database.sql`release savepoint imported_rows`;
    }
    return gateways;
  }

  private sitesFor(caller: Member, rows: TableRow<ColumnKey>[]): Promise<SiteNames> {
    const named = new Set(rows.flatMap(({ cells }) => cells.site?.toString() ?? []));
    const read = async (): Promise<SiteNames> =>
      new SiteNames(
        await this.database.sql<NamedSite[]>`
          select id, name from sites where true ${this.database.andVisibleTo(caller, 'sites', 'id')}`,
      );
    const knowsAll = (sites: SiteNames): boolean =>
      [...named].every((name) => sites.matching(name).length === 1);
    return this.feeds.upToDate('identity', read, knowsAll);
  }
}
