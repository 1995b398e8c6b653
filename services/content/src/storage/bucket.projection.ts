import { BucketChanged, BucketCreated, BucketDeleted } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const bucketProjection = defineProjection({
  tables: ['buckets'],
  events: [BucketCreated, BucketChanged, BucketDeleted],
  apply({ type, data, aggregateId: id, companyId, time }, database) {
    switch (type) {
      case BucketCreated.type:
        return database.insert('buckets', { id, companyId, ...data, createdAt: time, updatedAt: time });
      case BucketChanged.type:
        return database.update('buckets', id, { ...data, updatedAt: time });
      case BucketDeleted.type:
        return database.sql`delete from buckets where id = ${id}`;
    }
  },
});
