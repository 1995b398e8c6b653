import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type KeySet, TOKEN_ALGORITHM } from '@valvur/contracts';
import { Database, newId, Vault } from '@valvur/kit';
import { type CryptoKey, exportJWK, generateKeyPair, importJWK, type JWK } from 'jose';

export interface SigningKey {
  id: string;
  privateKey: CryptoKey | Uint8Array;
}

/** The keys that sign access tokens. The first is made at the first start, so there is no default one. */
@Injectable()
export class SigningKeys implements OnModuleInit {
  private newest: Promise<SigningKey> | undefined;

  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
  ) {}

  /** A wrong SECRET_KEY stops the start, not the first sign-in. */
  async onModuleInit(): Promise<void> {
    await this.current();
  }

  current(): Promise<SigningKey> {
    this.newest ??= this.database.exclusively(
      'signing-keys',
      async () => (await this.load()) ?? this.create(),
    );
    return this.newest;
  }

  async publicKeys(): Promise<KeySet> {
    const rows = await this.database.sql<{ publicJwk: KeySet['keys'][number] }[]>`
      select public_jwk from signing_keys order by id desc`;
    return { keys: rows.map(({ publicJwk }) => publicJwk) };
  }

  private async load(): Promise<SigningKey | undefined> {
    const [row] = await this.database.sql<{ id: string; sealedPrivateJwk: string }[]>`
      select id, sealed_private_jwk from signing_keys order by id desc limit 1`;
    if (!row) return undefined;
    const jwk = JSON.parse(await this.vault.open(row.sealedPrivateJwk)) as JWK;
    return { id: row.id, privateKey: await importJWK(jwk, TOKEN_ALGORITHM) };
  }

  private async create(): Promise<SigningKey> {
    const id = newId();
    const { publicKey, privateKey } = await generateKeyPair(TOKEN_ALGORITHM, { extractable: true });
    const publicJwk = { ...(await exportJWK(publicKey)), kid: id, alg: TOKEN_ALGORITHM, use: 'sig' };
    const sealed = await this.vault.seal(JSON.stringify(await exportJWK(privateKey)));
    await this.database.sql`
      insert into signing_keys (id, public_jwk, sealed_private_jwk)
      values (${id}, ${this.database.json(publicJwk)}, ${sealed})`;
    return { id, privateKey };
  }
}
