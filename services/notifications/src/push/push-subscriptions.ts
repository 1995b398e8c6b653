import { ECDH } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { PushSubscriptionDetails } from '@valvur/contracts';
import { Clock, CONFIG, Database, invalidField, newId, type SignedInUser, Vault } from '@valvur/kit';
import { assertAllowed } from '../channels/allowed-urls.ts';
import type { NotificationsConfig } from '../config.ts';

/** Past this, the one that was used longest ago goes. */
const BROWSERS_PER_USER = 10;

@Injectable()
export class PushSubscriptions {
  constructor(
    @Inject(CONFIG) private readonly config: NotificationsConfig,
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  /** A browser belongs to whoever used it last. One from a single-sign-on session hears of that company only. */
  async subscribe(
    { userId, ssoCompanyId: onlyCompanyId }: SignedInUser,
    subscription: PushSubscriptionDetails,
  ): Promise<void> {
    const { sql } = this.database;
    assertAllowed(subscription.endpoint, 'endpoint', this.config);
    assertOnCurve(subscription.keys.p256dh);
    const details = {
      userId,
      onlyCompanyId,
      endpointDigest: this.vault.sign(subscription.endpoint),
      host: new URL(subscription.endpoint).host,
      sealedSubscription: await this.vault.seal(JSON.stringify(subscription)),
      seenAt: this.clock.now(),
    };
    await sql`
      insert into push_subscriptions ${sql({ id: newId(), ...details })}
      on conflict (endpoint_digest) do update set ${sql(details)}`;
    await sql`
      delete from push_subscriptions where id in (
        select id from push_subscriptions where user_id = ${userId} order by seen_at desc offset ${BROWSERS_PER_USER}
      )`;
  }

  async unsubscribe({ userId }: SignedInUser, endpoint: string): Promise<void> {
    await this.database.sql`
      delete from push_subscriptions where user_id = ${userId} and endpoint_digest = ${this.vault.sign(endpoint)}`;
  }

  async of(userId: string, companyId: string | null): Promise<{ id: string; host: string }[]> {
    return this.database.sql<{ id: string; host: string }[]>`
      select id, host from push_subscriptions
      where user_id = ${userId} and coalesce(only_company_id = ${companyId}, true)
      order by seen_at desc`;
  }

  async open(id: string): Promise<PushSubscriptionDetails | undefined> {
    const [row] = await this.database.sql<{ sealedSubscription: string }[]>`
      select sealed_subscription from push_subscriptions where id = ${id}`;
    return row && (JSON.parse(await this.vault.open(row.sealedSubscription)) as PushSubscriptionDetails);
  }

  async forget(id: string): Promise<void> {
    await this.database.sql`delete from push_subscriptions where id = ${id}`;
  }
}

function assertOnCurve(publicKey: string): void {
  try {
    ECDH.convertKey(publicKey, 'prime256v1', 'base64url');
  } catch {
    throw invalidField('keys.p256dh', 'Must be a P-256 public key');
  }
}
