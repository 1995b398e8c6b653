import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PAGE_MANIFEST_FILE, PageManifest } from '@valvur/contracts';
import { DomainError } from '@valvur/kit';
import type { EdgeConfig } from '../config.ts';

export const REMOTE_MANIFEST_FILE = 'mf-manifest.json';

/** Reads the frontends' builds as they are now, so that replacing a folder deploys it. */
export class BuildFiles {
  private readonly lastGood = new Map<string, string>();

  constructor(private readonly config: Pick<EdgeConfig, 'SHELL_DIR' | 'REMOTES'>) {}

  shellHtml(): Promise<string> {
    return this.ofShell('index.html');
  }

  async pages(): Promise<PageManifest> {
    return PageManifest.parse(JSON.parse(await this.ofShell(PAGE_MANIFEST_FILE)));
  }

  /** These files name every other by its content hash, so together they identify the whole build. */
  async buildId(): Promise<string> {
    const manifests = Object.values(this.config.REMOTES).map((folder) =>
      this.read(join(folder, REMOTE_MANIFEST_FILE)),
    );
    const files = await Promise.all([this.shellHtml(), ...manifests]);
    return hash('sha256', JSON.stringify(files)).slice(0, 16);
  }

  private async ofShell(name: string): Promise<string> {
    const text = await this.read(join(this.config.SHELL_DIR, name));
    if (text === undefined) throw new DomainError('unavailable', `The shell's ${name} cannot be read`);
    return text;
  }

  /** While a folder is being replaced, its file is the one that was there before. */
  private async read(path: string): Promise<string | undefined> {
    const text = await readFile(path, 'utf8').catch(() => '');
    if (text !== '') this.lastGood.set(path, text);
    return this.lastGood.get(path);
  }
}
