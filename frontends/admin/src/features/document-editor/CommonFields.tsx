import { Checkbox, FieldRow, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { hasCover } from './document-draft.ts';
import styles from './Editor.module.css';
import { SiteFileField } from './SiteFileField.tsx';
import { type EditorFieldsProps, textFormOf } from './text-form.ts';

/** What goes with the text: its files, its place in the list and whether it is a sample. */
export function CommonFields(props: EditorFieldsProps): ReactNode {
  const { kind, form } = props;
  const intl = useIntl();
  const { text, errorOf, change } = textFormOf(props);
  const language = intl.formatMessage({ id: `language.${props.language}` });

  return (
    <div className={styles.panel}>
      {hasCover(kind) && (
        <div className={styles.sideBySide}>
          <SiteFileField
            purpose="cover"
            label={intl.formatMessage({ id: 'document.cover' })}
            path={form.draft.coverPath}
            onChange={(coverPath) => form.change({ coverPath })}
          />
          <div className={styles.stack}>
            <TextField
              label={intl.formatMessage({ id: 'document.coverAlt' }, { language })}
              description={intl.formatMessage({ id: 'document.coverAlt.description' })}
              value={text.coverAlt}
              error={errorOf('coverAlt')}
              onChange={(coverAlt) => change({ coverAlt })}
            />
            {kind === 'presentation' && (
              <SiteFileField
                key={props.language}
                purpose="deck"
                label={intl.formatMessage({ id: 'document.deck' }, { language })}
                path={text.filePath}
                onChange={(filePath) => change({ filePath })}
              />
            )}
          </div>
        </div>
      )}
      <FieldRow>
        {kind !== 'legal' && (
          <TextField
            inputMode="numeric"
            label={intl.formatMessage({ id: 'document.position' })}
            description={intl.formatMessage({ id: 'document.position.description' })}
            value={form.draft.position}
            error={form.errorAt('position')}
            onChange={(position) => form.change({ position })}
          />
        )}
        <Checkbox
          isSelected={form.draft.sample}
          description={intl.formatMessage({ id: 'form.sample.description' })}
          onChange={(sample) => form.change({ sample })}
        >
          <FormattedMessage id="form.sample" />
        </Checkbox>
      </FieldRow>
    </div>
  );
}
