import { DocumentKind, documentRoutes } from '@valvur/contracts';
import { usePathTo, useResource } from '@valvur/sdk';
import { RecordFallback } from '@valvur/sdk/panel';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useParams, useSearchParams } from 'react-router';
import { DocumentEditor } from './DocumentEditor.tsx';

const NewKind = DocumentKind.exclude(['legal']).catch('article');

/** `?kind=` says what is being written. */
export function NewDocumentPage(): ReactNode {
  const [query] = useSearchParams();
  const kind = NewKind.parse(query.get('kind'));
  return <DocumentEditor key={kind} kind={kind} />;
}

export function DocumentPage(): ReactNode {
  const { id = '' } = useParams();
  return <StoredDocument key={id} id={id} />;
}

function StoredDocument({ id }: { id: string }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const query = useResource(documentRoutes.getDocument, { params: { id } });
  // The editor starts from the server's newest revision, never the cache's, and then outlives any refetch.
  const [opened, setOpened] = useState<typeof query.data>();
  if (!opened && query.isFetchedAfterMount && query.isSuccess) setOpened(query.data);

  if (opened) return <DocumentEditor kind={opened.kind} opened={opened} />;
  const label = intl.formatMessage({ id: 'documents.title' });
  return <RecordFallback title={label} parent={{ to: pathTo('documents'), label }} query={query} />;
}
