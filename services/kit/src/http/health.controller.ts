import { Controller, Optional } from '@nestjs/common';
import type { RouteContract } from '@valvur/contracts';
import { Database } from '../database/database.ts';
import { DomainError } from '../errors/domain-error.ts';
import { Broker } from '../messaging/broker.ts';
import { type ConsumerLag, ConsumerLags } from '../observability/consumer-lags.ts';
import { Route } from './route.ts';

const STALLED_SECONDS = 60;

function probe(path: string, summary: string): RouteContract {
  return { service: 'edge', method: 'GET', path, summary, access: 'public' };
}

@Controller()
export class HealthController {
  constructor(
    private readonly broker: Broker,
    @Optional() private readonly database?: Database,
    @Optional() private readonly lags?: ConsumerLags,
  ) {}

  @Route(probe('/healthz', 'The process is alive; restarting it would not end an outage elsewhere'))
  health(): { status: string } {
    return { status: 'alive' };
  }

  @Route(probe('/readyz', 'It can reach its servers'))
  async readiness(): Promise<{ status: string }> {
    this.broker.assertConnected();
    try {
      if (this.database) await this.database.sql`select 1`;
    } catch {
      throw new DomainError('unavailable', 'PostgreSQL is unreachable');
    }
    return { status: 'ready' };
  }

  /** Apart from readiness: every replica would fail it at once, and take the API down with the consumer. */
  @Route(probe('/statusz', 'It is ready, and none of its consumers has stalled'))
  async status(): Promise<{ status: string; consumers: ConsumerLag[] }> {
    await this.readiness();
    const consumers = (await this.lags?.read()) ?? [];
    const stalled = consumers
      .filter(({ seconds }) => seconds > STALLED_SECONDS)
      .map(({ stream, seconds }) => `${stream} is ${Math.round(seconds)} s behind`);
    if (stalled.length > 0) throw new DomainError('unavailable', stalled.join('; '));
    return { status: 'working', consumers };
  }
}
