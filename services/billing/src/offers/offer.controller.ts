import { Controller, type StreamableFile } from '@nestjs/common';
import {
  type Offer,
  type Page,
  type RouteInput,
  type RouteResponse,
  routes,
  type Subscription,
} from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { pdfDownload } from '@valvur/kit/pdf';
import { Acceptance } from './acceptance.ts';
import { OfferQueries } from './offer-queries.ts';
import { OfferService } from './offer.service.ts';

@Controller()
export class OfferController {
  constructor(
    private readonly offers: OfferService,
    private readonly queries: OfferQueries,
    private readonly acceptance: Acceptance,
  ) {}

  @Route(routes.listOffers)
  list(@Input() { query }: RouteInput<typeof routes.listOffers>): Promise<Page<Offer>> {
    return this.queries.list(query);
  }

  @Route(routes.draftOffer)
  draft(@Input() { body }: RouteInput<typeof routes.draftOffer>): Promise<Offer> {
    return this.offers.draft(body);
  }

  @Route(routes.getOffer)
  get(@Input() { params }: RouteInput<typeof routes.getOffer>): Promise<Offer> {
    return this.queries.get(params.id);
  }

  @Route(routes.reviseOffer)
  revise(@Input() { params, body }: RouteInput<typeof routes.reviseOffer>): Promise<Offer> {
    return this.offers.revise(params.id, body);
  }

  @Route(routes.sendOffer)
  send(@Input() { params }: RouteInput<typeof routes.sendOffer>): Promise<Offer> {
    return this.offers.send(params.id);
  }

  @Route(routes.withdrawOffer)
  withdraw(@Input() { params }: RouteInput<typeof routes.withdrawOffer>): Promise<Offer> {
    return this.offers.withdraw(params.id);
  }

  @Route(routes.eraseOffer)
  erase(@Input() { params }: RouteInput<typeof routes.eraseOffer>): Promise<void> {
    return this.offers.erase(params.id);
  }

  @Route(routes.downloadOffer)
  async download(@Input() { params }: RouteInput<typeof routes.downloadOffer>): Promise<StreamableFile> {
    const { name, pdf } = await this.offers.pdfOf(params.id);
    return pdfDownload(name, pdf);
  }

  @Route(routes.lookUpOffer)
  lookUp(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.lookUpOffer>,
  ): Promise<RouteResponse<typeof routes.lookUpOffer>> {
    return this.acceptance.lookUp(caller, body.token);
  }

  @Route(routes.acceptOffer)
  accept(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.acceptOffer>,
  ): Promise<Subscription> {
    return this.acceptance.accept(caller, body.token, body.contractRevision);
  }
}
