import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import {
  type DocumentContent,
  type DocumentKind,
  documentRoutes,
  type SiteDocument,
} from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';
import { useState } from 'react';
import { BLANK_DOCUMENT, type DocumentDraft, documentDraftOf } from './document-draft.ts';

export interface SaveRequest {
  draft: DocumentDraft;
  content: DocumentContent;
  publishes: boolean;
  /** Saves on top of whatever somebody else saved meanwhile. Their revision stays in the history. */
  overtakes?: boolean;
}

interface SavingDocument {
  /** Nothing until a new document's first save. */
  stored: SiteDocument | undefined;
  isSaved: (draft: DocumentDraft) => boolean;
  save: UseMutationResult<SiteDocument, Error, SaveRequest>;
  /** Takes a new publication state. The revision that is being edited stays the base of the next save. */
  noteState: (document: SiteDocument) => void;
}

/** Saves, then publishes if asked. Each step is remembered, so a refused publication leaves the text saved. */
export function useSaveDocument(kind: DocumentKind, opened: SiteDocument | undefined): SavingDocument {
  const { api, refresher } = usePlatform();
  const [stored, setStored] = useState(opened);
  const [savedDraft, setSavedDraft] = useState(opened ? documentDraftOf(opened.content) : BLANK_DOCUMENT);
  const isSaved = (draft: DocumentDraft): boolean => JSON.stringify(draft) === JSON.stringify(savedDraft);

  function noteState({ state, publishedRevision, publishedSlugs }: SiteDocument): void {
    setStored((current) => current && { ...current, state, publishedRevision, publishedSlugs });
  }

  async function write({ draft, content, overtakes }: SaveRequest): Promise<SiteDocument> {
    if (!stored) {
      if (kind === 'legal') throw new Error('The legal texts exist from the start');
      return api.call(documentRoutes.createDocument, { body: { kind, content } });
    }
    if (isSaved(draft) && !overtakes) return stored;
    const params = { id: stored.id };
    const base = overtakes ? await api.call(documentRoutes.getDocument, { params }) : stored;
    return api.call(documentRoutes.reviseDocument, {
      params,
      body: { baseRevision: base.revision, content },
    });
  }

  const save = useMutation({
    mutationFn: async (request: SaveRequest) => {
      const written = await write(request);
      setStored(written);
      setSavedDraft(request.draft);
      if (request.publishes) {
        const { id, revision } = written;
        noteState(await api.call(documentRoutes.publishDocument, { params: { id }, body: { revision } }));
      }
      return written;
    },
    onSettled: () => refresher.refresh({ queryKey: [documentRoutes.listDocumentRevisions.path] }),
  });

  return { stored, isSaved, save, noteState };
}
