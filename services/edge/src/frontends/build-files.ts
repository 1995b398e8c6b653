import { hash } from 'node:crypto';
import { PAGE_MANIFEST_FILE, PageManifest } from '@valvur/contracts';
import { DomainError } from '@valvur/kit';
import type { EdgeConfig } from '../config.ts';
import { BuildFile } from './build-file.ts';

export const REMOTE_MANIFEST_FILE = 'mf-manifest.json';

/** Reads the frontends' builds as they are now, so that replacing one deploys it. */
export class BuildFiles {
  private readonly html: BuildFile;
  private readonly pageList: BuildFile;
  private readonly manifests: BuildFile[];

  constructor({ SHELL_FILES, REMOTES }: Pick<EdgeConfig, 'SHELL_FILES' | 'REMOTES'>) {
    this.html = new BuildFile(SHELL_FILES, 'index.html');
    this.pageList = new BuildFile(SHELL_FILES, PAGE_MANIFEST_FILE);
    this.manifests = Object.values(REMOTES).map((source) => new BuildFile(source, REMOTE_MANIFEST_FILE));
  }

  shellHtml(): Promise<string> {
    return ofShell(this.html);
  }

  async pages(): Promise<PageManifest> {
    return PageManifest.parse(JSON.parse(await ofShell(this.pageList)));
  }

  /** These files name every other by its content hash, so together they identify the whole build. */
  async buildId(): Promise<string> {
    const files = await Promise.all([this.shellHtml(), ...this.manifests.map((file) => file.text())]);
    return hash('sha256', JSON.stringify(files)).slice(0, 16);
  }
}

async function ofShell(file: BuildFile): Promise<string> {
  const text = await file.text();
  if (text === undefined) throw new DomainError('unavailable', "The shell's files cannot be read");
  return text;
}
