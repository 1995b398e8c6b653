import { Controller, Optional } from '@nestjs/common';
import type { RouteContract } from '@valvur/contracts';
import { Database } from '../database/database.ts';
import { DomainError } from '../errors/domain-error.ts';
import { Broker } from '../messaging/broker.ts';
import { Route } from './route.ts';

function probe(path: string, summary: string): RouteContract {
  return { service: 'edge', method: 'GET', path, summary, access: 'public' };
}

@Controller()
export class HealthController {
  constructor(
    private readonly broker: Broker,
    @Optional() private readonly database?: Database,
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
}
