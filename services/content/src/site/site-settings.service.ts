import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { type LetterRecipient, SiteSettings, SiteSettingsChanged } from '@valvur/contracts';
import { Database, type Decider, EventStore } from '@valvur/kit';

interface SettingsRow {
  id: string;
  settings: SiteSettings;
}

/** The settings are in an ordinary table. The log records who changed which parts. */
const settingsDecider: Decider<null, { parts: string[] }, typeof SiteSettingsChanged> = {
  events: [SiteSettingsChanged],
  superseding: [SiteSettingsChanged],
  initialState: null,
  evolve: () => null,
  decide: (data) => (data.parts.length > 0 ? [{ type: SiteSettingsChanged.type, data }] : []),
};

@Injectable()
export class SiteSettingsService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
  ) {}

  async get(): Promise<SiteSettings> {
    return (await this.row()).settings;
  }

  async staffAt(address: 'salesEmail' | 'supportEmail'): Promise<LetterRecipient> {
    const settings = await this.get();
    return { type: 'address', to: settings[address], language: settings.staffLanguage };
  }

  update(settings: SiteSettings): Promise<SiteSettings> {
    return this.database.exclusively('site-settings', async () => {
      const { id, settings: before } = await this.row();
      const parts = SiteSettings.keyof().options.filter(
        (part) => !isDeepStrictEqual(before[part], settings[part]),
      );
      await this.database.update('site_settings', id, { settings: this.database.json(settings) });
      await this.store.execute(settingsDecider, { id, companyId: null }, { parts });
      return settings;
    });
  }

  private async row(): Promise<SettingsRow> {
    const [row] = await this.database.sql<[SettingsRow]>`select id, settings from site_settings`;
    return row;
  }
}
