import { extractText } from 'unpdf';

/** Each page's text as a reader's program finds it, with single spaces. */
export async function pagesOfPdf(pdf: ArrayBuffer | Uint8Array): Promise<string[]> {
  const { text } = await extractText(new Uint8Array(pdf));
  return text.map((page) => page.replaceAll(/\s+/g, ' '));
}
