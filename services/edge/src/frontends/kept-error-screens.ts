import { ERROR_SCREENS_PATH, ErrorScreens, SITE_REMOTE } from '@valvur/contracts';
import { DomainError } from '@valvur/kit';
import type { Renderers } from './renderers.ts';

const REFRESH_MS = 60_000;

/** The error screen is needed most when marketing is down, so a copy is taken while it is up. */
export class KeptErrorScreens {
  private copy: ErrorScreens | undefined;
  private askedAt = -Infinity;

  constructor(private readonly renderers: Renderers) {}

  /** Called for every page that is served, and makes none of them wait. */
  keepFresh(): void {
    if (performance.now() - this.askedAt >= REFRESH_MS) void this.refresh();
  }

  async get(): Promise<ErrorScreens> {
    if (!this.copy) await this.refresh();
    if (!this.copy) throw new DomainError('unavailable', 'The error screen has not been rendered yet');
    return this.copy;
  }

  private async refresh(): Promise<void> {
    this.askedAt = performance.now();
    this.copy = (await this.renderers.ask(SITE_REMOTE, ERROR_SCREENS_PATH, ErrorScreens)) ?? this.copy;
  }
}
