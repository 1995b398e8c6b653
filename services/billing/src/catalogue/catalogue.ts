import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  type BillingSettings,
  OfficeCountry,
  type Page,
  type PageQuery,
  type PriceList,
  type PriceListDetails,
  type Promotion,
  type PublicPrices,
  rateOn,
} from '@valvur/contracts';
import { Database, EventStore, invalidField, listPage, newId, type SqlFragment } from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { priceListDecider, settingsDecider } from './catalogue.decider.ts';
import { samplePrices, sampleSettings } from './samples.ts';

type PriceListRow = Pick<PriceList, 'id' | 'state' | 'createdAt'> & { details: PriceListDetails };

/** Prices, and the settings that invoices are made by. */
@Injectable()
export class Catalogue implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly calendar: Calendar,
  ) {}

  onModuleInit(): Promise<void> {
    return this.database.exclusively('first-start', async () => {
      if ((await this.database.sql`select from settings`).length > 0) return;
      const today = this.calendar.today();
      await this.store.execute(settingsDecider, { id: newId(), companyId: null }, sampleSettings(today));
      await this.addPriceList(samplePrices(today));
    });
  }

  async settings(): Promise<BillingSettings> {
    const [{ settings }] = await this.database.sql<
      [{ settings: BillingSettings }]
    >`select settings from settings`;
    return settings;
  }

  async changeSettings(changes: Partial<BillingSettings>): Promise<BillingSettings> {
    const { vatRates } = changes;
    const without =
      vatRates &&
      OfficeCountry.options.find((office) => rateOn(vatRates, office, this.calendar.today()) === undefined);
    if (without) throw invalidField('vatRates', `Needs a rate that is in force for ${without}`);
    const [{ id }] = await this.database.sql<[{ id: string }]>`select id from settings`;
    await this.store.execute(settingsDecider, { id, companyId: null }, changes);
    return this.settings();
  }

  async runningPromotion(): Promise<Promotion | null> {
    const { promotion } = await this.settings();
    const today = this.calendar.today();
    return promotion && promotion.startsOn <= today && today <= promotion.endsOn ? promotion : null;
  }

  async publicPrices(): Promise<PublicPrices> {
    const [{ details }] = await this.database.sql<
      [PriceListRow]
    >`${this.priceLists()} where state = 'in_force'`;
    const { prices, minimumTermMonths, sample } = details;
    const promotion = await this.runningPromotion();
    return { prices, minimumTermMonths, sample, promotion, timeZone: this.calendar.timeZone };
  }

  async listPriceLists(query: PageQuery): Promise<Page<PriceList>> {
    const { items, nextCursor } = await listPage<PriceListRow>(this.database.sql, query, this.priceLists());
    return { items: items.map(toPriceList), nextCursor };
  }

  async addPriceList(details: PriceListDetails): Promise<PriceList> {
    if (details.validFrom < this.calendar.today()) throw invalidField('validFrom', 'Must be today or later');
    const id = newId();
    await this.store.execute(priceListDecider, { id, companyId: null }, details);
    const [row] = await this.database.sql<[PriceListRow]>`${this.priceLists()} where id = ${id}`;
    return toPriceList(row);
  }

  /** Should the clock or the zone be put back past the first list, that one is in force. */
  private priceLists(): SqlFragment {
    const today = this.calendar.today();
    return this.database.sql`
      select * from (
        select id, details, created_at, case
          when id = (
            select id from price_lists
            where valid_from <= greatest(${today}, (select min(valid_from) from price_lists))
            order by valid_from desc, id desc limit 1
          ) then 'in_force'
          when valid_from > ${today}
            and not exists (select from price_lists as newer where newer.valid_from = list.valid_from and newer.id > list.id)
            then 'coming'
          else 'replaced'
        end as state
        from price_lists as list
      ) as lists`;
  }
}

function toPriceList({ details, ...row }: PriceListRow): PriceList {
  return { ...details, ...row };
}
