import { DocumentContent, type DocumentKind, type DocumentText } from '@valvur/contracts';

export interface ShippedDocument {
  kind: DocumentKind;
  /** A legal text's, which never changes. */
  slug?: string;
  tr: string;
  en: string;
}

export function contentOf({ kind, slug, tr, en }: ShippedDocument, position: number): DocumentContent {
  return DocumentContent.parse({
    texts: { tr: { ...partsOf(tr, kind), slug }, en: { ...partsOf(en, kind), slug } },
    // Articles are shown newest first.
    position: kind === 'article' ? 0 : position,
    sample: kind === 'legal',
  });
}

/** A file is its title, then a summary unless it is a question, and then its body. */
function partsOf(file: string, kind: DocumentKind): Pick<DocumentText, 'title' | 'summary' | 'body'> {
  const [heading = '', ...blocks] = file.replaceAll('\r\n', '\n').split('\n\n');
  const summary = kind === 'faq' ? '' : (blocks.shift() ?? '');
  return { title: heading.replace(/^# /, ''), summary, body: blocks.join('\n\n') };
}
