import { PASSWORD_LENGTH } from '@valvur/contracts';
import { useState } from 'react';
import { useIntl } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';

type Texts = Partial<Record<string, string>>;

export interface Rule<Value> {
  /** Undefined means that the text is refused. */
  parse: (text: string, others: Texts) => Value | undefined;
  error: MessageId;
}

export interface FieldState {
  name: string;
  value: string;
  onChange: (text: string) => void;
  error: string | undefined;
}

export interface Fields<Values> {
  field: (name: keyof Values & string) => FieldState;
  /** For a form's `onSubmit`: calls on with the parsed values, or shows what is wrong with them. */
  submit: (send: (values: Values) => void) => () => void;
}

/** The text fields of a form. Errors show from the first attempt to send it. */
export function useFields<Values>(
  rules: { [Name in keyof Values]: Rule<Values[Name]> },
  initial: Texts = {},
): Fields<Values> {
  const intl = useIntl();
  const [texts, setTexts] = useState(initial);
  const [showsErrors, setShowsErrors] = useState(false);
  const names = Object.keys(rules) as (keyof Values & string)[];
  const parse = (name: keyof Values & string): unknown => rules[name].parse(texts[name] ?? '', texts);

  return {
    field: (name) => ({
      name,
      value: texts[name] ?? '',
      onChange: (text) => setTexts((before) => ({ ...before, [name]: text })),
      error:
        showsErrors && parse(name) === undefined
          ? intl.formatMessage({ id: rules[name].error }, PASSWORD_LENGTH)
          : undefined,
    }),
    submit: (send) => () => {
      const entries = names.map((name) => [name, parse(name)] as const);
      const isValid = entries.every(([, value]) => value !== undefined);
      setShowsErrors(!isValid);
      if (isValid) send(Object.fromEntries(entries) as Values);
    },
  };
}
