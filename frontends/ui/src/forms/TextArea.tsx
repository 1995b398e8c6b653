import type { ReactNode } from 'react';
import { TextArea as AriaTextArea, TextField as AriaTextField } from 'react-aria-components';
import styles from './Field.module.css';
import { FieldFrame, type FieldProps } from './FieldFrame.tsx';

interface TextAreaProps extends FieldProps {
  value: string;
  onChange: (text: string) => void;
  rows?: number;
  /** Sets it in a fixed width, for markup. */
  isCode?: boolean;
  /** Of the text, for the spelling checker, where it is not the page's. */
  lang?: string;
}

export function TextArea({ value, onChange, rows = 5, isCode, lang, ...frame }: TextAreaProps): ReactNode {
  return (
    <AriaTextField
      className={styles.field}
      value={value}
      onChange={onChange}
      isInvalid={frame.error !== undefined}
    >
      <FieldFrame {...frame}>
        <AriaTextArea className={styles.textArea} rows={rows} lang={lang} data-code={isCode || undefined} />
      </FieldFrame>
    </AriaTextField>
  );
}
