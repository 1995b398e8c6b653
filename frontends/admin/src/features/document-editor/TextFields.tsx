import { slugOf } from '@valvur/contracts';
import { FieldRow, TextArea, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { effectiveSlugOf } from './document-draft.ts';
import styles from './Editor.module.css';
import { MarkdownPreview } from './MarkdownPreview.tsx';
import { type EditorFieldsProps, textFormOf } from './text-form.ts';

/** One language's title and text, beside their preview. */
export function TextFields(props: EditorFieldsProps): ReactNode {
  const { kind, language } = props;
  const intl = useIntl();
  const { text, errorOf, change } = textFormOf(props);
  const slug = effectiveSlugOf(text);

  return (
    <div className={`${styles.panel} ${styles.tabContent}`}>
      <FieldRow>
        <TextField
          label={intl.formatMessage({ id: kind === 'faq' ? 'document.question' : 'document.title' })}
          value={text.title}
          error={errorOf('title')}
          onChange={(title) => change({ title })}
        />
        {kind !== 'legal' && (
          <TextField
            label={intl.formatMessage({ id: 'document.slug' })}
            description={intl.formatMessage(
              { id: slug ? 'document.slug.result' : 'document.slug.description' },
              { slug },
            )}
            placeholder={slugOf(text.title)}
            value={text.slug ?? ''}
            error={errorOf('slug')}
            onChange={(typed) => change({ slug: typed || null })}
          />
        )}
      </FieldRow>
      {kind !== 'faq' && (
        <TextField
          label={intl.formatMessage({ id: 'document.summary' })}
          description={intl.formatMessage({ id: 'document.summary.description' })}
          value={text.summary}
          error={errorOf('summary')}
          onChange={(summary) => change({ summary })}
        />
      )}
      <div className={styles.sideBySide}>
        <TextArea
          isCode
          lang={language}
          rows={kind === 'faq' ? 10 : 22}
          label={intl.formatMessage({ id: kind === 'faq' ? 'document.answer' : 'document.body' })}
          description={intl.formatMessage({
            id: kind === 'presentation' ? 'document.body.slides' : 'document.body.description',
          })}
          value={text.body}
          error={errorOf('body')}
          onChange={(body) => change({ body })}
        />
        <div className={styles.previewColumn}>
          <span className={styles.label}>
            <FormattedMessage id="preview.title" />
          </span>
          <MarkdownPreview markdown={text.body} language={language} asSlides={kind === 'presentation'} />
        </div>
      </div>
    </div>
  );
}
