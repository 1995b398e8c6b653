import type { DocumentKind, Language, SiteDocument } from '@valvur/contracts';
import { LANGUAGE_IDS, useLanguage, usePathTo } from '@valvur/sdk';
import { useDraft } from '@valvur/sdk/panel';
import { AFTER_SAVING, Form, Page, showToast, Tabs, UnsavedGuard } from '@valvur/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { titleOf } from '../documents/document-facts.ts';
import { DocumentStateBadge } from '../documents/DocumentStateBadge.tsx';
import { CommonFields } from './CommonFields.tsx';
import {
  BLANK_DOCUMENT,
  documentDraftOf,
  gapOf,
  languageWithFault,
  parseDocument,
} from './document-draft.ts';
import { DocumentActions } from './DocumentActions.tsx';
import { Revisions } from './Revisions.tsx';
import { SaveBar } from './SaveBar.tsx';
import { TextFields } from './TextFields.tsx';
import { type SaveRequest, useSaveDocument } from './useSaveDocument.ts';

export function DocumentEditor({ kind, opened }: { kind: DocumentKind; opened?: SiteDocument }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const pageLanguage = useLanguage();
  const [language, setLanguage] = useState<Language>(pageLanguage);
  const [triedToPublish, setTriedToPublish] = useState(false);
  const form = useDraft(opened ? documentDraftOf(opened.content) : BLANK_DOCUMENT, parseDocument);
  const { stored, isSaved, save, noteState } = useSaveDocument(kind, opened);
  const { draft } = form;
  const hasChanges = !isSaved(draft);
  const gap = gapOf(draft);

  // A new document moves to its own address once nothing would be lost: no unsaved text, and no refusal to read.
  const ownPath =
    !opened && save.isSuccess && !hasChanges ? pathTo('document', { id: save.data.id }) : undefined;
  useEffect(() => {
    if (ownPath) void navigate(ownPath, AFTER_SAVING);
  }, [ownPath, navigate]);

  function send({ publishes, overtakes }: Pick<SaveRequest, 'publishes' | 'overtakes'>): void {
    if (save.isPending) return;
    const blockingGap = publishes ? gap : undefined;
    setTriedToPublish(publishes);
    setLanguage(languageWithFault(draft) ?? blockingGap?.language ?? language);
    form.submit((content) => {
      if (blockingGap) return;
      const message = intl.formatMessage({ id: publishes ? 'document.published' : 'document.saved' });
      save.mutate({ draft, content, publishes, overtakes }, { onSuccess: () => showToast({ message }) });
    });
  }

  const title = stored
    ? titleOf(stored, pageLanguage) || intl.formatMessage({ id: 'document.untitled' })
    : intl.formatMessage({ id: kind === 'legal' ? 'documents.title' : `document.new.${kind}` });

  return (
    <Page
      title={title}
      status={stored && <DocumentStateBadge state={stored.state} />}
      parent={{
        to: `${pathTo('documents')}?kind=${kind}`,
        label: intl.formatMessage({ id: `documents.kind.${kind}` }),
      }}
      actions={
        stored && (
          <DocumentActions document={stored} name={title} language={language} onWithdrawn={noteState} />
        )
      }
    >
      <Form onSubmit={() => send({ publishes: false })}>
        <Tabs
          label={intl.formatMessage({ id: 'form.language' })}
          tabs={LANGUAGE_IDS.map((id) => ({ id, label: intl.formatMessage({ id: `language.${id}` }) }))}
          value={language}
          onChange={setLanguage}
        >
          <TextFields kind={kind} language={language} form={form} />
        </Tabs>
        <CommonFields kind={kind} language={language} form={form} />
        <SaveBar
          save={save}
          hasChanges={hasChanges}
          gap={triedToPublish ? gap : undefined}
          hasFaults={triedToPublish && !parseDocument(draft).value}
          onPublish={() => send({ publishes: true })}
          onOvertake={() => send({ publishes: save.variables?.publishes ?? false, overtakes: true })}
        />
      </Form>
      {stored && (
        <Revisions
          document={stored}
          hasChanges={hasChanges}
          onRestore={(content) => form.reset(documentDraftOf(content))}
        />
      )}
      {hasChanges && <UnsavedGuard />}
    </Page>
  );
}
