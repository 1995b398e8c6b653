import { Search, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, Input, SearchField as AriaSearchField } from 'react-aria-components';
import { MAX_NAME_LENGTH } from '@valvur/contracts';
import styles from './Field.module.css';
import { searchTextOf, useAfterTyping } from './useAfterTyping.ts';

interface SearchFieldProps {
  /** Also its placeholder. */
  label: string;
  value: string | undefined;
  /** Called after a pause in typing; with `undefined` once the field is empty. */
  onChange: (search: string | undefined) => void;
}

export function SearchField({ label, value = '', onChange }: SearchFieldProps): ReactNode {
  const [typed, setTyped] = useState(value);
  const [sent, setSent] = useState(value);
  const [seen, setSeen] = useState(value);

  // The echo of its own search must not undo what has been typed since; any other change replaces the text.
  if (value !== seen) {
    setSeen(value);
    if (value !== sent) setTyped(value);
  }

  useAfterTyping(searchTextOf(typed), (search) => {
    setSent(search);
    if (search !== value) onChange(search || undefined);
  });

  return (
    <AriaSearchField
      className={styles.field}
      data-search
      aria-label={label}
      maxLength={MAX_NAME_LENGTH}
      value={typed}
      onChange={setTyped}
    >
      <div className={styles.control}>
        <Search className={styles.leading} />
        <Input className={styles.input} placeholder={label} />
        {typed !== '' && (
          <Button className={styles.inlineButton}>
            <X />
          </Button>
        )}
      </div>
    </AriaSearchField>
  );
}
