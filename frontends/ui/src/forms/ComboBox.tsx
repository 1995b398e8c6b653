import { MAX_NAME_LENGTH } from '@valvur/contracts';
import { ChevronsUpDown } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import {
  Button,
  ComboBox as AriaComboBox,
  ComboBoxStateContext,
  Group,
  Input,
  type Key,
  Popover,
} from 'react-aria-components';
import { FormattedMessage, useIntl } from 'react-intl';
import { OptionList } from '../overlays/OptionList.tsx';
import list from '../overlays/PopoverList.module.css';
import { matchesSearch } from '../text/search.ts';
import styles from './Field.module.css';
import { FieldFrame, type FieldProps } from './FieldFrame.tsx';
import type { Option } from './option.ts';
import { searchTextOf, useAfterTyping } from './useAfterTyping.ts';

interface ComboBoxProps extends FieldProps {
  options: readonly Option[];
  /** A whole option, since the chosen one need not be among those that a search has found. */
  value: Option | undefined;
  /** Emptying the field takes the choice back. */
  onChange: (option: Option | undefined) => void;
  /** For a list that the server searches: called after a pause in typing, to ask for new `options`. */
  onSearch?: (search: string) => void;
  isLoading?: boolean;
  /** The server has more matches than `options` holds. */
  isPartial?: boolean;
  isDisabled?: boolean;
  placeholder?: string;
  autoFocus?: boolean;
}

/** One choice from a list too long to scan. */
export function ComboBox(props: ComboBoxProps): ReactNode {
  const {
    options,
    value,
    onChange,
    onSearch,
    isLoading,
    isPartial,
    isDisabled,
    placeholder,
    autoFocus,
    ...frame
  } = props;
  const intl = useIntl();
  // Undefined while the field shows the choice rather than a search.
  const [typed, setTyped] = useState<string>();
  const search = searchTextOf(typed ?? '');
  const [asked, setAsked] = useState('');
  const isWaiting = isLoading || (onSearch !== undefined && asked !== search);
  // A server's options are narrowed too: the list then follows each key, and every label shows its match.
  const matches = options.filter(({ label }) => matchesSearch(label, search));

  useAfterTyping(search, () => {
    setAsked(search);
    onSearch?.(search);
  });

  function type(text: string): void {
    setTyped(text === value?.label ? undefined : text);
    if (text === '' && value) onChange(undefined);
  }

  function choose(id: Key | null): void {
    setTyped(undefined);
    const chosen = options.find((option) => option.id === id);
    if (chosen && chosen.id !== value?.id) onChange(chosen);
  }

  return (
    <AriaComboBox
      className={styles.field}
      items={matches}
      value={value?.id ?? null}
      onChange={choose}
      inputValue={typed ?? value?.label ?? ''}
      onInputChange={type}
      onBlur={() => setTyped(undefined)}
      allowsEmptyCollection
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- The rule judges the caller that asks for it.
      autoFocus={autoFocus}
      isDisabled={isDisabled}
      isInvalid={frame.error !== undefined}
    >
      <FieldFrame {...frame}>
        <Group className={styles.control}>
          <OpeningInput placeholder={placeholder} />
          <Button className={styles.inlineButton}>
            <ChevronsUpDown />
          </Button>
        </Group>
      </FieldFrame>
      <Popover className={list.popover} offset={4}>
        <OptionList
          options={matches}
          emptyText={intl.formatMessage({ id: isWaiting ? 'ui.loading' : 'ui.search.none' })}
        />
        {isPartial && !isWaiting && (
          <p className={list.note}>
            <FormattedMessage id="ui.search.more" />
          </p>
        )}
      </Popover>
    </AriaComboBox>
  );
}

/** A click opens the list, as on a select. Focus alone does not: the list would hide the field's error. */
function OpeningInput({ placeholder }: { placeholder: string | undefined }): ReactNode {
  const state = use(ComboBoxStateContext);
  return (
    <Input
      className={styles.input}
      placeholder={placeholder}
      maxLength={MAX_NAME_LENGTH}
      onClick={() => state?.open(null, 'manual')}
    />
  );
}
