import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { GatewayStatus } from '@valvur/contracts';
import { Clock, Database, sameSecret } from '@valvur/kit';
import type { Standing } from '../admission/admission.ts';
import { ConnectionDrops } from '../connections/connection-drops.ts';
import { GATEWAY_CODE, newGatewaySecret, newLogin } from './credentials.ts';

interface StoredSecret {
  secretHash: string;
  login: string;
  status: GatewayStatus;
  isFlooder: boolean;
}

/** Secrets are random and long, so a fast hash is enough, and thousands of gateways can connect at once. */
@Injectable()
export class GatewaySecrets {
  constructor(
    private readonly database: Database,
    private readonly drops: ConnectionDrops,
    private readonly clock: Clock,
  ) {}

  async issue(gatewayId: string, code: string): Promise<string> {
    const secret = newGatewaySecret();
    await this.database.sql`
      insert into gateway_secrets (gateway_id, secret_hash, login)
      values (${gatewayId}, ${hash('sha256', secret)}, ${newLogin(code)})`;
    return secret;
  }

  /** Whoever is connected with it is dropped. */
  async revoke(gatewayId: string): Promise<void> {
    await this.drops.drop(gatewayId);
    await this.database.sql`delete from gateway_secrets where gateway_id = ${gatewayId}`;
  }

  /** Undefined if no gateway with a secret has the code. */
  async check(code: string, secret: string): Promise<(Standing & { login: string }) | undefined> {
    // Even a hopeless code is looked up: telemetry takes a refusal to mean that a gateway could have signed in.
    const wanted = GATEWAY_CODE.test(code) ? code : '';
    const [stored] = await this.database.sql<StoredSecret[]>`
      select secret_hash, login, status, coalesce(refused_until > ${this.clock.now()}, false) as is_flooder
      from gateways join gateway_secrets on gateway_id = id join gateway_contacts using (gateway_id)
      where code = ${wanted}`;
    if (!stored) return undefined;
    const { secretHash, ...standing } = stored;
    return { ...standing, secretMatches: sameSecret(hash('sha256', secret), secretHash) };
  }
}
