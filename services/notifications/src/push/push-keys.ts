import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { CONFIG, Database, Vault } from '@valvur/kit';
import { generateVAPIDKeys } from 'web-push';
import type { NotificationsConfig } from '../config.ts';

export interface Vapid {
  subject: string;
  publicKey: string;
  privateKey: string;
}

/** The key pair that every subscription is bound to. It is made once, and kept with them. */
@Injectable()
export class PushKeys implements OnModuleInit {
  constructor(
    @Inject(CONFIG) private readonly config: NotificationsConfig,
    private readonly database: Database,
    private readonly vault: Vault,
  ) {}

  async onModuleInit(): Promise<void> {
    const { publicKey, privateKey } = generateVAPIDKeys();
    await this.database.sql`
      insert into push_keys (id, public_key, sealed_private_key) values (1, ${publicKey}, ${await this.vault.seal(privateKey)})
      on conflict do nothing`;
  }

  async vapid(): Promise<Vapid> {
    const [keys] = await this.database.sql<
      [{ publicKey: string; sealedPrivateKey: string }]
    >`select * from push_keys`;
    // Push services want somebody to contact, at an HTTPS or a mail address.
    const { PUBLIC_URL } = this.config;
    const subject = PUBLIC_URL.startsWith('https:') ? PUBLIC_URL : 'mailto:operator@valvur.example';
    return { subject, publicKey: keys.publicKey, privateKey: await this.vault.open(keys.sealedPrivateKey) };
  }
}
