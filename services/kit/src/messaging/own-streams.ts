import type { StreamConfig, StreamInfo } from '@nats-io/jetstream';
import { Inject, Injectable } from '@nestjs/common';
import { CONFIG, type StatefulConfig } from '../config/config.ts';
import { isStreamMissing } from '../errors/outage.ts';
import { Broker } from './broker.ts';

export const MEBIBYTE = 1024 * 1024;

/** Every stream has a bound. */
export type StreamDefinition = Partial<StreamConfig> & Pick<StreamConfig, 'name' | 'subjects' | 'max_bytes'>;

/** Identifies this life of a stream. We stamp it ourselves, so that no update or restore can move it. */
export function creationTimeOf(stream: StreamInfo): string {
  return new Date(stream.config.metadata?.['createdAt'] ?? stream.created).toISOString();
}

/** Keeps the streams that this service owns in being, since NATS may come back with an empty disk. */
@Injectable()
export class OwnStreams {
  private readonly upToDate = new Set<string>();

  constructor(
    @Inject(CONFIG) private readonly config: StatefulConfig,
    private readonly broker: Broker,
  ) {}

  /** Creates the stream, or once per process brings it up to its definition. Returns its creation time. */
  async ensure(definition: StreamDefinition): Promise<string> {
    const { streams } = this.broker.manager;
    const config = { ...definition, num_replicas: this.config.STREAM_REPLICAS };
    let stream = await this.find(config.name);
    if (!stream) {
      stream = await this.create(config);
    } else if (!this.upToDate.has(config.name)) {
      stream = await streams.update(config.name, config);
    }
    this.upToDate.add(config.name);
    return creationTimeOf(stream);
  }

  async find(name: string): Promise<StreamInfo | undefined> {
    this.broker.assertConnected();
    try {
      return await this.broker.manager.streams.info(name);
    } catch (error) {
      if (isStreamMissing(error)) return undefined;
      throw error;
    }
  }

  private async create(config: StreamDefinition): Promise<StreamInfo> {
    try {
      return await this.broker.manager.streams.add({
        ...config,
        metadata: { createdAt: new Date().toISOString() },
      });
    } catch (error) {
      const madeByAnotherReplica = await this.find(config.name);
      if (!madeByAnotherReplica) throw error;
      return madeByAnotherReplica;
    }
  }
}
