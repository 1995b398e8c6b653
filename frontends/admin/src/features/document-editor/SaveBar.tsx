import type { UseMutationResult } from '@tanstack/react-query';
import type { SiteDocument } from '@valvur/contracts';
import { ApiError, LANGUAGE_IDS } from '@valvur/sdk';
import { ErrorNotice } from '@valvur/sdk/panel';
import { Button, Notice } from '@valvur/ui';
import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { Gap } from './document-draft.ts';
import styles from './Editor.module.css';
import type { SaveRequest } from './useSaveDocument.ts';

interface SaveBarProps {
  save: UseMutationResult<SiteDocument, Error, SaveRequest>;
  hasChanges: boolean;
  /** What stopped the last attempt to publish before it was sent. */
  gap: Gap | undefined;
  hasFaults: boolean;
  onPublish: () => void;
  onOvertake: () => void;
}

/** Stays in view under a long text, and so also holds whatever stops a save. */
export function SaveBar({
  save,
  hasChanges,
  gap,
  hasFaults,
  onPublish,
  onOvertake,
}: SaveBarProps): ReactNode {
  const intl = useIntl();
  const isOvertaken = save.error instanceof ApiError && save.error.code === 'concurrent_change';
  const publishes = save.variables?.publishes ?? false;

  return (
    <div className={styles.saveBar}>
      {hasFaults && (
        <Notice tone="danger">
          <FormattedMessage id="document.faults" />
        </Notice>
      )}
      {gap && (
        <Notice tone="danger">
          <FormattedMessage
            id={`document.lacks.${gap.lacks}`}
            values={{ language: intl.formatMessage({ id: `language.${gap.language}` }) }}
          />
        </Notice>
      )}
      <Refusal error={save.error} />
      <div className={styles.saveRow}>
        <span className={styles.saveState}>{hasChanges && <FormattedMessage id="document.unsaved" />}</span>
        {isOvertaken && (
          <Button onPress={onOvertake}>
            <FormattedMessage id={publishes ? 'document.overtake.publish' : 'document.overtake.save'} />
          </Button>
        )}
        <Button type="submit" isDisabled={!hasChanges} isPending={save.isPending && !publishes}>
          <FormattedMessage id="document.save" />
        </Button>
        <Button variant="primary" icon={Globe} isPending={save.isPending && publishes} onPress={onPublish}>
          <FormattedMessage id="document.publish" />
        </Button>
      </div>
    </div>
  );
}

/** Two refusals need more words here than elsewhere, to say that nothing typed is lost. */
function Refusal({ error }: { error: Error | null }): ReactNode {
  const intl = useIntl();
  if (!(error instanceof ApiError)) return <ErrorNotice error={error} />;
  if (error.code === 'concurrent_change') {
    return <Notice tone="danger">{intl.formatMessage({ id: 'document.overtaken' })}</Notice>;
  }
  const taken = LANGUAGE_IDS.find((id) =>
    error.fieldErrors.some(({ path }) => path === `content.texts.${id}.slug`),
  );
  if (error.code !== 'slug_taken' || !taken) return <ErrorNotice error={error} />;
  const language = intl.formatMessage({ id: `language.${taken}` });
  return <Notice tone="danger">{intl.formatMessage({ id: 'document.slug.taken' }, { language })}</Notice>;
}
