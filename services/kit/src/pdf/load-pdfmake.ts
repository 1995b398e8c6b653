import { readFile } from 'node:fs/promises';
import type * as PdfMake from 'pdfmake';
import { EMOJI_FONT } from './emoji.ts';

/** The library's types leave out the file system that it has on a server. */
type ServerPdfMake = typeof PdfMake & {
  sharedVirtualfs: { writeFileSync: (name: string, content: Buffer) => void };
};

/** A path, since that is the one form that Node resolves and the bundler also copies beside the bundle. */
const EMOJI_URL = new URL(
  '../../../../node_modules/@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf',
  import.meta.url,
);
const EMOJI_FILE = 'NotoEmoji.ttf';

let loaded: Promise<typeof PdfMake> | undefined;

/** On first use, since it is large and most processes never need it. */
export function loadPdfMake(): Promise<typeof PdfMake> {
  loaded ??= load();
  return loaded;
}

async function load(): Promise<typeof PdfMake> {
  const pdfMake = (await import('pdfmake')).default as ServerPdfMake;
  const fonts = (await import('pdfmake/build/vfs_fonts.js')).default as Record<string, string>;
  for (const [name, base64] of Object.entries(fonts))
    pdfMake.sharedVirtualfs.writeFileSync(name, Buffer.from(base64, 'base64'));
  pdfMake.sharedVirtualfs.writeFileSync(EMOJI_FILE, await readFile(EMOJI_URL));

  pdfMake.setFonts({
    Roboto: {
      normal: 'Roboto-Regular.ttf',
      bold: 'Roboto-Medium.ttf',
      italics: 'Roboto-Italic.ttf',
      bolditalics: 'Roboto-MediumItalic.ttf',
    },
    [EMOJI_FONT]: { normal: EMOJI_FILE, bold: EMOJI_FILE, italics: EMOJI_FILE, bolditalics: EMOJI_FILE },
  });
  // Nothing in a document may make us fetch an address or read a file.
  pdfMake.setUrlAccessPolicy(() => false);
  pdfMake.setLocalAccessPolicy(() => false);
  return pdfMake;
}
