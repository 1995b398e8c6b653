import { Controller, UseFilters } from '@nestjs/common';
import { type Bucket, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, Route } from '@valvur/kit';
import { Buckets } from './buckets.ts';
import { ownerOf, type StorageCaller } from './owner.ts';
import { StorageErrorFilter } from './storage-error.filter.ts';
import { bucketShape } from './wire-shapes.ts';

@Controller()
@UseFilters(StorageErrorFilter)
export class BucketController {
  constructor(private readonly buckets: Buckets) {}

  @Route(routes.listBuckets)
  async list(
    @Caller() caller: StorageCaller,
    @Input() { query }: RouteInput<typeof routes.listBuckets>,
  ): Promise<Bucket[]> {
    return (await this.buckets.list(ownerOf(caller), query)).map(bucketShape);
  }

  @Route(routes.createBucket)
  async create(
    @Caller() caller: StorageCaller,
    @Input() { body }: RouteInput<typeof routes.createBucket>,
  ): Promise<{ name: string }> {
    await this.buckets.create(ownerOf(caller), body.name, body);
    return { name: body.name };
  }

  @Route(routes.getBucket)
  async get(
    @Caller() caller: StorageCaller,
    @Input() { params }: RouteInput<typeof routes.getBucket>,
  ): Promise<Bucket> {
    return bucketShape(await this.buckets.get(ownerOf(caller), params.bucket));
  }

  @Route(routes.updateBucket)
  async update(
    @Caller() caller: StorageCaller,
    @Input() { params, body }: RouteInput<typeof routes.updateBucket>,
  ): Promise<{ message: string }> {
    await this.buckets.change(await this.buckets.get(ownerOf(caller), params.bucket), body);
    return { message: 'Successfully updated' };
  }

  @Route(routes.emptyBucket)
  async empty(
    @Caller() caller: StorageCaller,
    @Input() { params }: RouteInput<typeof routes.emptyBucket>,
  ): Promise<{ message: string }> {
    await this.buckets.empty(await this.buckets.get(ownerOf(caller), params.bucket));
    return { message: 'Successfully emptied' };
  }

  @Route(routes.deleteBucket)
  async delete(
    @Caller() caller: StorageCaller,
    @Input() { params }: RouteInput<typeof routes.deleteBucket>,
  ): Promise<{ message: string }> {
    await this.buckets.delete(await this.buckets.get(ownerOf(caller), params.bucket));
    return { message: 'Successfully deleted' };
  }
}
