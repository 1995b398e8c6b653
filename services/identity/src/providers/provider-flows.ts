import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { AuthorizeQuery } from '@valvur/contracts';
import { Clock, Database, Vault } from '@valvur/kit';
import type { OutsideIdentity } from './outside-identity.ts';

const LIFETIME_MS = 10 * 60_000;

interface Begun {
  request: AuthorizeQuery;
  /** The session whose user the identity will be linked to, if it is not a sign-in. */
  linkingSessionId?: string;
}

interface FlowSteps {
  /** The browser is at the provider. These secrets are ours, towards the provider. */
  away: Begun & { nonce: string; verifier: string };
  /** The provider has answered; the browser has yet to show that it is the one that began. */
  back: Begun & { identity: OutsideIdentity };
}

/** Remembers a provider sign-in between its requests, each step under a single-use key. */
@Injectable()
export class ProviderFlows {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  async keep<Step extends keyof FlowSteps>(step: Step, flow: FlowSteps[Step]): Promise<string> {
    const key = randomBytes(32).toString('base64url');
    await this.database.sql`
      insert into provider_flows (key_digest, sealed_flow, expires_at)
      values (${this.vault.sign(`${step}:${key}`)}, ${await this.vault.seal(JSON.stringify(flow))}, ${this.clock.after(LIFETIME_MS)})`;
    return key;
  }

  async take<Step extends keyof FlowSteps>(step: Step, key: string): Promise<FlowSteps[Step] | undefined> {
    const [row] = await this.database.sql<{ sealedFlow: string }[]>`
      delete from provider_flows
      where key_digest = ${this.vault.sign(`${step}:${key}`)} and expires_at > ${this.clock.now()}
      returning sealed_flow`;
    return row && (JSON.parse(await this.vault.open(row.sealedFlow)) as FlowSteps[Step]);
  }
}
