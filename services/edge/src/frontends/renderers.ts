import { RENDER_PATH, RenderedPage } from '@valvur/contracts';
import type { Log } from '@valvur/kit';
import type { z } from 'zod';
import type { EdgeConfig } from '../config.ts';

/** A visitor waits no longer than this for fresh HTML. A renderer gives up on its own sources sooner. */
const TIMEOUT_MS = 4_000;

const MAX_KEPT_PAGES = 500;

/** Gets public pages as HTML from the remotes that own them. Edge runs no React, so they deploy alone. */
export class Renderers {
  private readonly lastGood = new Map<string, RenderedPage>();

  constructor(
    private readonly config: Pick<EdgeConfig, 'RENDERERS' | 'PUBLIC_URL'>,
    private readonly log: Log,
  ) {}

  /** With the renderer away, the last good copy; with none, the browser draws the page itself. */
  async render(remote: string, path: string): Promise<RenderedPage | undefined> {
    const query = new URLSearchParams({ path, origin: new URL(this.config.PUBLIC_URL).origin });
    const page = await this.ask(remote, `${RENDER_PATH}?${query.toString()}`, RenderedPage);
    if (page?.keepable) this.keep(path, page);
    return page ?? this.lastGood.get(path);
  }

  /** Undefined if the remote has no renderer, or it is away. */
  async ask<Answer>(remote: string, path: string, schema: z.ZodType<Answer>): Promise<Answer | undefined> {
    const renderer = this.config.RENDERERS[remote];
    if (!renderer) return undefined;
    try {
      const response = await fetch(new URL(path, renderer), { signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (!response.ok) throw new Error(`Status ${response.status}: ${await response.text()}`);
      return schema.parse(await response.json());
    } catch (error) {
      this.log.warn({ remote, cause: String(error) }, 'A renderer did not answer');
      return undefined;
    }
  }

  private keep(path: string, page: RenderedPage): void {
    // A map keeps insertion order, so the first key is the page that was asked for longest ago.
    this.lastGood.delete(path);
    this.lastGood.set(path, page);
    const [stalest] = this.lastGood.keys();
    if (stalest !== undefined && this.lastGood.size > MAX_KEPT_PAGES) this.lastGood.delete(stalest);
  }
}
