import {
  BucketChanged,
  BucketCreated,
  BucketDeleted,
  BucketEmptied,
  bucketEvents,
  type BucketFacts,
  type BucketSettings,
  SITE_BUCKET,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

type BucketCommand =
  | { type: 'Create'; name: string; settings: BucketSettings }
  | { type: 'Change'; settings: BucketSettings }
  | { type: 'Empty' | 'Delete' };

export const bucketDecider: Decider<BucketFacts | undefined, BucketCommand, (typeof bucketEvents)[number]> = {
  events: bucketEvents,
  initialState: undefined,
  evolve(bucket, { type, data }) {
    if (type === BucketEmptied.type) return bucket;
    return type === BucketDeleted.type ? undefined : data;
  },
  decide(command, bucket) {
    if (command.type === 'Create') {
      const closed = { name: command.name, isPublic: false, maxBytes: null, mediaTypes: null };
      return [{ type: BucketCreated.type, data: withSettings(closed, command.settings) }];
    }
    if (!bucket) throw new DomainError('bucket_not_found');

    const isNeeded = bucket.name === SITE_BUCKET;
    switch (command.type) {
      case 'Change':
        if (isNeeded && command.settings.public === false) throw new DomainError('always_there');
        return [{ type: BucketChanged.type, data: withSettings(bucket, command.settings) }];
      case 'Empty':
        return [{ type: BucketEmptied.type, data: {} }];
      case 'Delete':
        if (isNeeded) throw new DomainError('always_there');
        return [{ type: BucketDeleted.type, data: {} }];
    }
  },
};

/** What is left out stays as it is; null lifts a limit. */
function withSettings(bucket: BucketFacts, settings: BucketSettings): BucketFacts {
  const {
    public: isPublic = bucket.isPublic,
    file_size_limit: maxBytes = bucket.maxBytes,
    allowed_mime_types: mediaTypes = bucket.mediaTypes,
  } = settings;
  return { name: bucket.name, isPublic, maxBytes, mediaTypes: mediaTypes?.length ? mediaTypes : null };
}
