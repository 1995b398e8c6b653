import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';

const PUBLIC_PATH = '/remotes/marketing/';

const FederationManifest = z.object({
  exposes: z.array(z.object({ assets: z.object({ css: z.object({ sync: z.array(z.string()) }) }) })),
});

export async function stylesheetsIn(browserFolder: string): Promise<string[]> {
  return (await stylesheetFiles(browserFolder)).map((file) => PUBLIC_PATH + file);
}

/** The same sheets as one text, which works at any address. */
export async function stylesIn(browserFolder: string): Promise<string> {
  const sheets = (await stylesheetFiles(browserFolder)).map(async (file) => {
    const css = await readFile(join(browserFolder, file), 'utf8');
    return css.replaceAll(/url\((?:\.\.\/)+/g, `url(${PUBLIC_PATH}`);
  });
  return (await Promise.all(sheets)).join('\n');
}

async function stylesheetFiles(browserFolder: string): Promise<string[]> {
  const text = await readFile(join(browserFolder, 'mf-manifest.json'), 'utf8');
  const { exposes } = FederationManifest.parse(JSON.parse(text));
  return exposes.flatMap(({ assets }) => assets.css.sync);
}
