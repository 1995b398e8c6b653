import {
  DocumentDeleted,
  documentEvents,
  type DocumentKind,
  DocumentPublished,
  DocumentRevised,
  DocumentWithdrawn,
  type Language,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

interface DocumentStanding {
  kind: DocumentKind;
  revision: number;
  publishedRevision: number | null;
}

type DocumentCommand =
  | { type: 'Start'; kind: DocumentKind; name: string }
  | { type: 'Revise'; baseRevision: number; name: string }
  | { type: 'Publish'; revision: number; slugs: Record<Language, string> }
  | { type: 'Withdraw' | 'Delete' };

export const documentDecider: Decider<
  DocumentStanding | undefined,
  DocumentCommand,
  (typeof documentEvents)[number]
> = {
  events: documentEvents,
  initialState: undefined,

  evolve(document, { type, data }) {
    switch (type) {
      case DocumentRevised.type:
        return { publishedRevision: null, ...document, kind: data.kind, revision: data.revision };
      case DocumentPublished.type:
        return document && { ...document, publishedRevision: data.revision };
      case DocumentWithdrawn.type:
        return document && { ...document, publishedRevision: null };
      case DocumentDeleted.type:
        return undefined;
    }
  },

  decide(command, document) {
    if (command.type === 'Start')
      return [{ type: DocumentRevised.type, data: { kind: command.kind, revision: 1, name: command.name } }];
    if (!document) throw new DomainError('document_not_found');
    const { kind, revision, publishedRevision } = document;

    switch (command.type) {
      case 'Revise':
        if (command.baseRevision !== revision)
          throw new DomainError('concurrent_change', `Revision ${revision} was saved meanwhile`);
        return [{ type: DocumentRevised.type, data: { kind, revision: revision + 1, name: command.name } }];
      case 'Publish':
        if (command.revision === publishedRevision) return [];
        return [
          { type: DocumentPublished.type, data: { kind, revision: command.revision, slugs: command.slugs } },
        ];
      case 'Withdraw':
        if (kind === 'legal') throw new DomainError('always_there');
        return publishedRevision === null ? [] : [{ type: DocumentWithdrawn.type, data: {} }];
      case 'Delete':
        if (kind === 'legal') throw new DomainError('always_there');
        return [{ type: DocumentDeleted.type, data: {} }];
    }
  },
};
