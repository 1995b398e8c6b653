import { documentRoutes } from '@valvur/contracts';
import { useLanguage, usePathTo, useWholeList } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { Card, Row, RowList, Section, TimeAgo } from '@valvur/ui';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { titleOf } from '../documents/document-facts.ts';
import { DocumentStateBadge } from '../documents/DocumentStateBadge.tsx';

export function LegalTexts(): ReactNode {
  const language = useLanguage();
  const pathTo = usePathTo();
  const query = useWholeList(documentRoutes.listDocuments, { kind: 'legal' });
  return (
    <Section title={<FormattedMessage id="documents.kind.legal" />}>
      <Loaded query={query} height="10rem">
        {(documents) => (
          <Card>
            <RowList>
              {documents.map((document) => (
                <Row
                  key={document.id}
                  to={pathTo('document', { id: document.id })}
                  icon={<Pencil />}
                  title={titleOf(document, language)}
                  detail={<TimeAgo at={document.changedAt} />}
                  value={<DocumentStateBadge state={document.state} />}
                />
              ))}
            </RowList>
          </Card>
        )}
      </Loaded>
    </Section>
  );
}
