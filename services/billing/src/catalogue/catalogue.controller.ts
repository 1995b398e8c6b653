import { Controller } from '@nestjs/common';
import {
  type BillingSettings,
  type Page,
  type PriceList,
  type PublicPrices,
  type RouteInput,
  routes,
} from '@valvur/contracts';
import { Input, Route } from '@valvur/kit';
import { Catalogue } from './catalogue.ts';

@Controller()
export class CatalogueController {
  constructor(private readonly catalogue: Catalogue) {}

  @Route(routes.getPublicPrices)
  prices(): Promise<PublicPrices> {
    return this.catalogue.publicPrices();
  }

  @Route(routes.listPriceLists)
  list(@Input() { query }: RouteInput<typeof routes.listPriceLists>): Promise<Page<PriceList>> {
    return this.catalogue.listPriceLists(query);
  }

  @Route(routes.addPriceList)
  add(@Input() { body }: RouteInput<typeof routes.addPriceList>): Promise<PriceList> {
    return this.catalogue.addPriceList(body);
  }

  @Route(routes.getBillingSettings)
  settings(): Promise<BillingSettings> {
    return this.catalogue.settings();
  }

  @Route(routes.changeBillingSettings)
  change(@Input() { body }: RouteInput<typeof routes.changeBillingSettings>): Promise<BillingSettings> {
    return this.catalogue.changeSettings(body);
  }
}
