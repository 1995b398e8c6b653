import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { type KeySet, TOKEN_ALGORITHM } from '@valvur/contracts';
import { Clock, CONFIG, Database, newId, Vault } from '@valvur/kit';
import { exportJWK, generateKeyPair, type JWK } from 'jose';
import type { IdentityConfig } from '../config.ts';

/** A new key is published this long before it signs, so that every service may fetch the key set again by then. */
const NOTICE_MS = 10_000;

/** The keys that sign access tokens. The first is made at the first start, so there is no default one. */
@Injectable()
export class SigningKeys implements OnModuleInit {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.database.exclusively('signing-keys', async () => {
      if ((await this.publicKeys()).keys.length === 0) await this.create(new Date(0));
    });
    // A wrong SECRET_KEY stops the start, not the first sign-in.
    await this.current();
  }

  async current(): Promise<{ id: string; privateJwk: JWK }> {
    const [{ id, sealedPrivateJwk }] = await this.database.sql<[{ id: string; sealedPrivateJwk: string }]>`
      select id, sealed_private_jwk from signing_keys where signs_from <= ${this.clock.now()}
      order by signs_from desc limit 1`;
    return { id, privateJwk: JSON.parse(await this.vault.open(sealedPrivateJwk)) as JWK };
  }

  async publicKeys(): Promise<KeySet> {
    const rows = await this.database.sql<{ publicJwk: KeySet['keys'][number] }[]>`
      select public_jwk from signing_keys where expires_at is null or expires_at > ${this.clock.now()}
      order by signs_from desc`;
    return { keys: rows.map(({ publicJwk }) => publicJwk) };
  }

  /** Nobody is signed out: the old key stays in the set for as long as its tokens last. */
  rotate(): Promise<KeySet> {
    return this.database.exclusively('signing-keys', async () => {
      const lastTokenExpires = this.clock.after(NOTICE_MS + this.config.ACCESS_TOKEN_SECONDS * 1000);
      await this.database
        .sql`update signing_keys set expires_at = ${lastTokenExpires} where expires_at is null`;
      await this.create(this.clock.after(NOTICE_MS));
      return this.publicKeys();
    });
  }

  private async create(signsFrom: Date): Promise<void> {
    const id = newId();
    const { publicKey, privateKey } = await generateKeyPair(TOKEN_ALGORITHM, { extractable: true });
    const publicJwk = { ...(await exportJWK(publicKey)), kid: id, alg: TOKEN_ALGORITHM, use: 'sig' };
    const sealed = await this.vault.seal(JSON.stringify(await exportJWK(privateKey)));
    await this.database.sql`
      insert into signing_keys (id, public_jwk, sealed_private_jwk, signs_from)
      values (${id}, ${this.database.json(publicJwk)}, ${sealed}, ${signsFrom})`;
  }
}
