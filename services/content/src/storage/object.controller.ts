import { Controller, Headers, Res, type StreamableFile, UseFilters } from '@nestjs/common';
import { type ListedObject, type ObjectInfo, type RouteInput, routes } from '@valvur/contracts';
import { Arriving, type ArrivingFile, Caller, Input, Route } from '@valvur/kit';
import type { FastifyReply } from 'fastify';
import { BlobStore } from '../blobs/blob-store.ts';
import { sendFile } from '../blobs/send-file.ts';
import { Buckets } from './buckets.ts';
import { fileOf } from './file-of.ts';
import { ObjectQueries } from './object-queries.ts';
import { modeOf, Objects, type Stored, UPSERT_HEADER } from './objects.ts';
import { ownerOf, type StorageCaller } from './owner.ts';
import { StorageErrorFilter } from './storage-error.filter.ts';
import { objectEntry, objectInfo } from './wire-shapes.ts';

@Controller()
@UseFilters(StorageErrorFilter)
export class ObjectController {
  constructor(
    private readonly buckets: Buckets,
    private readonly objects: Objects,
    private readonly queries: ObjectQueries,
    private readonly store: BlobStore,
  ) {}

  @Route(routes.uploadObject)
  async upload(
    @Caller() caller: StorageCaller,
    @Input() { params }: RouteInput<typeof routes.uploadObject>,
    @Arriving() file: ArrivingFile,
    @Headers(UPSERT_HEADER) upsert?: string,
  ): Promise<Stored> {
    const bucket = await this.buckets.get(ownerOf(caller), params.bucket);
    return this.objects.store(bucket, params.path, file, modeOf(upsert));
  }

  @Route(routes.updateObject)
  async update(
    @Caller() caller: StorageCaller,
    @Input() { params }: RouteInput<typeof routes.updateObject>,
    @Arriving() file: ArrivingFile,
  ): Promise<Stored> {
    const bucket = await this.buckets.get(ownerOf(caller), params.bucket);
    return this.objects.store(bucket, params.path, file, 'replace');
  }

  @Route(routes.moveObject)
  async move(
    @Caller() caller: StorageCaller,
    @Input() { body }: RouteInput<typeof routes.moveObject>,
  ): Promise<{ message: string }> {
    await this.objects.move(ownerOf(caller), body);
    return { message: 'Successfully moved' };
  }

  @Route(routes.copyObject)
  copy(
    @Caller() caller: StorageCaller,
    @Input() { body }: RouteInput<typeof routes.copyObject>,
    @Headers(UPSERT_HEADER) upsert?: string,
  ): Promise<Stored> {
    return this.objects.copy(ownerOf(caller), body, modeOf(upsert));
  }

  @Route(routes.removeObjects)
  async remove(
    @Caller() caller: StorageCaller,
    @Input() { params, body }: RouteInput<typeof routes.removeObjects>,
  ): Promise<ListedObject[]> {
    const bucket = await this.buckets.get(ownerOf(caller), params.bucket);
    return (await this.objects.remove(bucket, body.prefixes)).map((object) =>
      objectEntry(object, object.path),
    );
  }

  @Route(routes.listObjects)
  async list(
    @Caller() caller: StorageCaller,
    @Input() { params, body }: RouteInput<typeof routes.listObjects>,
  ): Promise<ListedObject[]> {
    return this.queries.list(await this.buckets.get(ownerOf(caller), params.bucket), body);
  }

  @Route(routes.getObjectInfo)
  async info(
    @Caller() caller: StorageCaller,
    @Input() { params }: RouteInput<typeof routes.getObjectInfo>,
  ): Promise<ObjectInfo> {
    const bucket = await this.buckets.get(ownerOf(caller), params.bucket);
    return objectInfo(bucket, await this.queries.get(bucket, params.path));
  }

  @Route(routes.downloadObject)
  async download(
    @Caller() caller: StorageCaller,
    @Input() { params, query }: RouteInput<typeof routes.downloadObject>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile | undefined> {
    const object = await this.queries.get(
      await this.buckets.get(ownerOf(caller), params.bucket),
      params.path,
    );
    // A browser's cache would give it to whoever signs in next.
    return sendFile(this.store, fileOf(object, 'private, no-cache', query.download), reply);
  }

  @Route(routes.downloadPublicObject)
  async downloadPublic(
    @Input() { params, query }: RouteInput<typeof routes.downloadPublicObject>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile | undefined> {
    const object = await this.queries.get(await this.buckets.getPublic(params.bucket), params.path);
    return sendFile(this.store, fileOf(object, `max-age=${object.cacheSeconds}`, query.download), reply);
  }
}
