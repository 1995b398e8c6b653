import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database, sameSecret } from '@valvur/kit';
import { GATEWAY_CODE, newGatewaySecret } from './credentials.ts';

/** Secrets are random and long, so a fast hash is enough, and thousands of gateways can connect at once. */
@Injectable()
export class GatewaySecrets {
  constructor(private readonly database: Database) {}

  async issue(gatewayId: string): Promise<string> {
    const secret = newGatewaySecret();
    await this.database.sql`
      insert into gateway_secrets (gateway_id, secret_hash) values (${gatewayId}, ${hash('sha256', secret)})`;
    return secret;
  }

  async matches(code: string, secret: string): Promise<boolean> {
    if (!GATEWAY_CODE.test(code)) return false;
    const [stored] = await this.database.sql<{ secretHash: string }[]>`
      select secret_hash from gateways join gateway_secrets on gateway_id = id where code = ${code}`;
    return stored !== undefined && sameSecret(hash('sha256', secret), stored.secretHash);
  }
}
