import type { DocumentKind, DocumentRevision } from '@valvur/contracts';
import { LANGUAGE_IDS, useLanguage } from '@valvur/sdk';
import { Button, FormActions, FormText, Modal, Notice, Tabs } from '@valvur/ui';
import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './Editor.module.css';
import { MarkdownPreview } from './MarkdownPreview.tsx';

interface RevisionDialogProps {
  revision: DocumentRevision;
  kind: DocumentKind;
  replacesChanges: boolean;
  onRestore: () => void;
  onClose: () => void;
}

export function RevisionDialog(props: RevisionDialogProps): ReactNode {
  const {
    revision: { revision, content },
    kind,
    replacesChanges,
    onRestore,
    onClose,
  } = props;
  const intl = useIntl();
  const [language, setLanguage] = useState(useLanguage());
  const { title, summary, body } = content.texts[language];

  return (
    <Modal
      title={intl.formatMessage({ id: 'revision.numbered' }, { revision })}
      size="large"
      onClose={onClose}
    >
      <Tabs
        label={intl.formatMessage({ id: 'form.language' })}
        tabs={LANGUAGE_IDS.map((id) => ({ id, label: intl.formatMessage({ id: `language.${id}` }) }))}
        value={language}
        onChange={setLanguage}
      >
        <div className={styles.tabContent}>
          <strong>{title || intl.formatMessage({ id: 'document.untitled' })}</strong>
          {summary && <FormText>{summary}</FormText>}
          <MarkdownPreview markdown={body} language={language} asSlides={kind === 'presentation'} />
        </div>
      </Tabs>
      {replacesChanges && (
        <Notice tone="warning">
          <FormattedMessage id="revision.replacesChanges" />
        </Notice>
      )}
      <FormActions>
        <Button variant="primary" icon={History} onPress={onRestore}>
          <FormattedMessage id="revision.restore" />
        </Button>
      </FormActions>
    </Modal>
  );
}
