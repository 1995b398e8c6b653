import { RENDER_PATH, RenderedPage } from '@valvur/contracts';
import type { Log } from '@valvur/kit';
import type { EdgeConfig } from '../config.ts';

/** A visitor waits no longer than this for fresh HTML. */
const TIMEOUT_MS = 2_000;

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
    const renderer = this.config.RENDERERS[remote];
    if (!renderer) return undefined;
    try {
      const page = await this.fetchPage(renderer, path);
      this.keep(path, page);
      return page;
    } catch (error) {
      this.log.warn({ remote, cause: String(error) }, 'A renderer did not answer');
      return this.lastGood.get(path);
    }
  }

  private async fetchPage(renderer: string, path: string): Promise<RenderedPage> {
    const url = new URL(RENDER_PATH, renderer);
    url.search = new URLSearchParams({ path, origin: new URL(this.config.PUBLIC_URL).origin }).toString();
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return RenderedPage.parse(await response.json());
  }

  private keep(path: string, page: RenderedPage): void {
    // A map keeps insertion order, so the first key is the page that was asked for longest ago.
    this.lastGood.delete(path);
    if (page.status === 200) this.lastGood.set(path, page);
    const [stalest] = this.lastGood.keys();
    if (stalest !== undefined && this.lastGood.size > MAX_KEPT_PAGES) this.lastGood.delete(stalest);
  }
}
