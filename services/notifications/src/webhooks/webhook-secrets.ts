import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { WebhookFormat } from '@valvur/contracts';
import { Clock, Database, Vault } from '@valvur/kit';

/** Time for the receiver to take the new secret into use. */
const OVERLAP_MS = 24 * 60 * 60_000;

export interface OpenWebhook {
  format: WebhookFormat;
  url: string;
  secrets: string[];
}

interface SealedWebhook {
  format: WebhookFormat;
  sealedUrl: string;
  sealedSecret: string;
  sealedOldSecret: string | null;
}

/** A webhook's address and signing secrets, encrypted. */
@Injectable()
export class WebhookSecrets {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  /** Returns its secret. */
  async create(id: string, url: string): Promise<string> {
    const secret = newSecret();
    await this.database.sql`
      insert into webhook_secrets (webhook_id, sealed_url, sealed_secret)
      values (${id}, ${await this.vault.seal(url)}, ${await this.vault.seal(secret)})`;
    return secret;
  }

  async move(id: string, url: string): Promise<void> {
    await this.database
      .sql`update webhook_secrets set sealed_url = ${await this.vault.seal(url)} where webhook_id = ${id}`;
  }

  async rotate(id: string): Promise<string> {
    const secret = newSecret();
    await this.database.sql`
      update webhook_secrets
      set sealed_old_secret = sealed_secret, sealed_secret = ${await this.vault.seal(secret)}, rotated_at = ${this.clock.now()}
      where webhook_id = ${id}`;
    return secret;
  }

  async erase(id: string): Promise<void> {
    await this.database.sql`delete from webhook_secrets where webhook_id = ${id}`;
  }

  async open(id: string): Promise<OpenWebhook | undefined> {
    const [row] = await this.database.sql<SealedWebhook[]>`
      select format, sealed_url, sealed_secret,
        case when rotated_at > ${this.clock.after(-OVERLAP_MS)} then sealed_old_secret end as sealed_old_secret
      from webhooks join webhook_secrets on webhook_id = id where id = ${id}`;
    if (!row) return undefined;
    const sealed = [row.sealedSecret, row.sealedOldSecret].filter((secret) => secret !== null);
    const secrets = await Promise.all(sealed.map((secret) => this.vault.open(secret)));
    return { format: row.format, url: await this.vault.open(row.sealedUrl), secrets };
  }
}

function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}
