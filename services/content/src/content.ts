import { Module } from '@nestjs/common';
import { CONFIG, type StatefulService } from '@valvur/kit';
import { BlobStore } from './blobs/blob-store.ts';
import { Blobs } from './blobs/blobs.ts';
import { openBlobStore } from './blobs/open-blob-store.ts';
import { ContentConfig } from './config.ts';
import { CompanyHandler } from './copies/company.handler.ts';
import { GatewayHandler } from './copies/gateway.handler.ts';
import { OwnerTurns } from './copies/owner-turns.ts';
import { SensorHandler } from './copies/sensor.handler.ts';
import { SiteHandler } from './copies/site.handler.ts';
import { DemoRequestController } from './demo-requests/demo-request.controller.ts';
import { demoRequestProjection } from './demo-requests/demo-request.projection.ts';
import { DemoRequestService } from './demo-requests/demo-request.service.ts';
import { DocumentQueries } from './documents/document-queries.ts';
import { DocumentController } from './documents/document.controller.ts';
import { documentProjection } from './documents/document.projection.ts';
import { DocumentService } from './documents/document.service.ts';
import { PublishedFiles } from './documents/published-files.ts';
import { migrations } from './migrations.ts';
import { PublicationController } from './publications/publication.controller.ts';
import { Publications } from './publications/publications.ts';
import { Displays } from './screens/displays.ts';
import { ScreenCodes } from './screens/screen-codes.ts';
import { ScreenQueries } from './screens/screen-queries.ts';
import { ScreenController } from './screens/screen.controller.ts';
import { screenProjection } from './screens/screen.projection.ts';
import { ScreenService } from './screens/screen.service.ts';
import { FirstStart } from './shipped/first-start.ts';
import { SalesDesk } from './site/sales-desk.ts';
import { SiteSettingsController } from './site/site-settings.controller.ts';
import { SiteSettingsService } from './site/site-settings.service.ts';
import { BucketController } from './storage/bucket.controller.ts';
import { bucketProjection } from './storage/bucket.projection.ts';
import { Buckets } from './storage/buckets.ts';
import { LinkController } from './storage/link.controller.ts';
import { ObjectController } from './storage/object.controller.ts';
import { ObjectQueries } from './storage/object-queries.ts';
import { Objects } from './storage/objects.ts';
import { SignedLinks } from './storage/signed-links.ts';
import { Attachments } from './support/attachments.ts';
import { QueueController } from './support/queue.controller.ts';
import { TicketMail } from './support/ticket-mail.ts';
import { TicketQueries } from './support/ticket-queries.ts';
import { TicketController } from './support/ticket.controller.ts';
import { ticketProjection } from './support/ticket.projection.ts';
import { TicketService } from './support/ticket.service.ts';

@Module({
  controllers: [
    SiteSettingsController,
    DocumentController,
    PublicationController,
    DemoRequestController,
    BucketController,
    ObjectController,
    LinkController,
    TicketController,
    QueueController,
    ScreenController,
    CompanyHandler,
    GatewayHandler,
    SensorHandler,
    SiteHandler,
  ],
  providers: [
    FirstStart,
    OwnerTurns,
    SiteSettingsService,
    SalesDesk,
    DocumentService,
    DocumentQueries,
    PublishedFiles,
    Publications,
    DemoRequestService,
    { provide: BlobStore, inject: [CONFIG], useFactory: openBlobStore },
    Blobs,
    Buckets,
    Objects,
    ObjectQueries,
    SignedLinks,
    TicketService,
    TicketQueries,
    TicketMail,
    Attachments,
    ScreenService,
    ScreenQueries,
    ScreenCodes,
    Displays,
  ],
})
class ContentModule {}

export const content: StatefulService = {
  name: 'content',
  config: ContentConfig,
  module: ContentModule,
  migrations,
  projections: [
    documentProjection,
    demoRequestProjection,
    bucketProjection,
    ticketProjection,
    screenProjection,
  ],
};
