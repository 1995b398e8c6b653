import {
  DocumentContent,
  type DocumentKind,
  type DocumentText,
  type Language,
  slugOf,
} from '@valvur/contracts';
import { LANGUAGE_IDS } from '@valvur/sdk';
import { parseByContract, type ParsedDraft } from '@valvur/sdk/panel';

export interface DocumentDraft extends Omit<DocumentContent, 'position'> {
  position: string;
}

const NO_TEXT: DocumentText = { title: '', slug: null, summary: '', body: '', coverAlt: '', filePath: null };

export const BLANK_DOCUMENT: DocumentDraft = {
  texts: { tr: NO_TEXT, en: NO_TEXT },
  coverPath: null,
  position: '0',
  sample: false,
};

export function hasCover(kind: DocumentKind): boolean {
  return kind === 'article' || kind === 'presentation';
}

export function documentDraftOf(content: DocumentContent): DocumentDraft {
  return { ...content, position: String(content.position) };
}

export function parseDocument(draft: DocumentDraft): ParsedDraft<DocumentDraft, DocumentContent> {
  const { tr, en } = draft.texts;
  const parsed = parseByContract<DocumentDraft, typeof DocumentContent>(DocumentContent, {
    ...draft,
    texts: { tr: { ...tr, slug: ownSlugOf(tr) }, en: { ...en, slug: ownSlugOf(en) } },
    position: Number(draft.position),
  });
  const faults = { ...parsed.faults };
  for (const language of LANGUAGE_IDS) {
    const path = `texts.${language}.slug`;
    if (faults[path]?.id === 'fault.invalid') faults[path] = { id: 'document.slug.invalid' };
  }
  return { ...parsed, faults };
}

function ownSlugOf({ slug }: DocumentText): string | null {
  return slug?.trim() || null;
}

/** The slug that publishing would give. */
export function effectiveSlugOf(text: DocumentText): string {
  return ownSlugOf(text) ?? slugOf(text.title);
}

export function languageWithFault(draft: DocumentDraft): Language | undefined {
  const paths = Object.keys(parseDocument(draft).faults ?? {});
  return LANGUAGE_IDS.find((language) => paths.some((path) => path.startsWith(`texts.${language}.`)));
}

export interface Gap {
  language: Language;
  lacks: 'text' | 'slug';
}

/** The first thing that a draft may lack, but a published document may not. */
export function gapOf({ texts }: Pick<DocumentDraft, 'texts'>): Gap | undefined {
  for (const language of LANGUAGE_IDS) {
    const text = texts[language];
    if (!text.title.trim() || !text.body.trim()) return { language, lacks: 'text' };
    if (!effectiveSlugOf(text)) return { language, lacks: 'slug' };
  }
  return undefined;
}
