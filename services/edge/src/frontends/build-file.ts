import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addressIn, isAddress } from '../http/fetched-files.ts';

const TIMEOUT_MS = 1_000;

/** Pages that are asked for within this time share one fetch. */
const FRESH_MS = 1_000;

/** One small file of a frontend's build. While that is being replaced or is away, the last good text stands in. */
export class BuildFile {
  private lastGood: string | undefined;
  private fetching: Promise<void> | undefined;
  private fetchedAt = -Infinity;
  private isAway = false;

  constructor(
    private readonly source: string,
    private readonly name: string,
  ) {}

  async text(): Promise<string | undefined> {
    if (!isAddress(this.source)) {
      this.keep(await readFile(join(this.source, this.name), 'utf8').catch(() => ''));
      return this.lastGood;
    }
    if (performance.now() - this.fetchedAt > FRESH_MS) {
      this.fetchedAt = performance.now();
      this.fetching = this.fetch();
    }
    // No page waits for a frontend that is known to be away.
    if (!this.isAway) await this.fetching;
    return this.lastGood;
  }

  private async fetch(): Promise<void> {
    const text = await fetch(addressIn(this.source, this.name) ?? '', {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
      .then(async (response) => ({ isFile: response.ok, body: await response.text() }))
      .then(({ isFile, body }) => (isFile ? body : ''))
      .catch(() => '');
    this.isAway = text === '';
    this.keep(text);
  }

  private keep(text: string): void {
    if (text !== '') this.lastGood = text;
  }
}
