import { Controller, Headers, Res, type StreamableFile, UseFilters } from '@nestjs/common';
import { PROBLEMS, type RouteInput, type RouteResponse, routes } from '@valvur/contracts';
import { Arriving, type ArrivingFile, Caller, Input, Route } from '@valvur/kit';
import type { FastifyReply } from 'fastify';
import { BlobStore } from '../blobs/blob-store.ts';
import { sendFile } from '../blobs/send-file.ts';
import { Buckets } from './buckets.ts';
import { fileOf } from './file-of.ts';
import { ObjectQueries } from './object-queries.ts';
import { modeOf, Objects, type Stored, UPSERT_HEADER } from './objects.ts';
import { ownerOf, type StorageCaller } from './owner.ts';
import { SignedLinks } from './signed-links.ts';
import { StorageErrorFilter } from './storage-error.filter.ts';

@Controller()
@UseFilters(StorageErrorFilter)
export class LinkController {
  constructor(
    private readonly buckets: Buckets,
    private readonly objects: Objects,
    private readonly queries: ObjectQueries,
    private readonly links: SignedLinks,
    private readonly store: BlobStore,
  ) {}

  @Route(routes.signObject)
  async sign(
    @Caller() caller: StorageCaller,
    @Input() { params, body }: RouteInput<typeof routes.signObject>,
  ): Promise<{ signedURL: string }> {
    const bucket = await this.buckets.get(ownerOf(caller), params.bucket);
    const { path } = await this.queries.get(bucket, params.path);
    return { signedURL: this.links.toDownload(bucket, path, body.expiresIn) };
  }

  @Route(routes.signObjects)
  async signSeveral(
    @Caller() caller: StorageCaller,
    @Input() { params, body }: RouteInput<typeof routes.signObjects>,
  ): Promise<RouteResponse<typeof routes.signObjects>> {
    const bucket = await this.buckets.get(ownerOf(caller), params.bucket);
    const found = new Set((await this.queries.findAll(bucket, body.paths)).map(({ path }) => path));
    return body.paths.map((path) =>
      found.has(path)
        ? { path, signedURL: this.links.toDownload(bucket, path, body.expiresIn), error: null }
        : { path, signedURL: null, error: PROBLEMS.file_not_found.title },
    );
  }

  @Route(routes.downloadSignedObject)
  async download(
    @Input() { params, query }: RouteInput<typeof routes.downloadSignedObject>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile | undefined> {
    const { bucket, secondsLeft } = await this.links.check(query.token, ['download'], params);
    const object = await this.queries.get(bucket, params.path);
    const cacheControl = `private, max-age=${Math.min(object.cacheSeconds, secondsLeft)}`;
    return sendFile(this.store, fileOf(object, cacheControl, query.download), reply);
  }

  @Route(routes.signUpload)
  async signUpload(
    @Caller() caller: StorageCaller,
    @Input() { params }: RouteInput<typeof routes.signUpload>,
    @Headers(UPSERT_HEADER) upsert?: string,
  ): Promise<{ url: string }> {
    const bucket = await this.buckets.get(ownerOf(caller), params.bucket);
    return { url: this.links.toUpload(bucket, params.path, modeOf(upsert)) };
  }

  @Route(routes.uploadSignedObject)
  async upload(
    @Input() { params, query }: RouteInput<typeof routes.uploadSignedObject>,
    @Arriving() file: ArrivingFile,
  ): Promise<Stored> {
    const { bucket, use } = await this.links.check(query.token, ['create', 'either'], params);
    return this.objects.store(bucket, params.path, file, use);
  }
}
