import {
  isLiteralElement,
  isPoundElement,
  type MessageFormatElement,
  parse,
} from '@formatjs/icu-messageformat-parser';
import { findMessageUse, readable } from './message-use.ts';

type Catalogue = Record<string, string>;

export interface Frontend {
  en: Catalogue;
  tr: Catalogue;
  /** Source text by path. */
  sources: Record<string, string>;
}

/** Everything that is wrong with a frontend's messages, as sentences. It may also show `borrowedIds`. */
export function messageFaults({ en, tr, sources }: Frontend, borrowedIds: string[] = []): string[] {
  const use = findMessageUse(sources);
  const ids = [...new Set([...Object.keys(en), ...Object.keys(tr)])];
  const available = [...ids, ...borrowedIds];
  return [
    ...ids.flatMap((id) => wordingFaults(id, { en: en[id], tr: tr[id] })),
    ...ids.filter((id) => !use.mentions(id)).map((id) => `${id} is unused`),
    ...use.requested
      .filter((requested) => !available.some((id) => use.matches(requested, id)))
      .map((requested) => `${readable(requested)} is used but not defined`),
  ];
}

function wordingFaults(id: string, wordings: Record<string, string | undefined>): string[] {
  const argumentLists = new Set<string>();
  for (const [language, wording] of Object.entries(wordings)) {
    if (!wording?.trim()) return [`${id} is missing in ${language}`];
    try {
      argumentLists.add([...new Set(argumentsOf(parse(wording)))].sort().join());
    } catch {
      return [`${id} does not parse in ${language}`];
    }
  }
  return argumentLists.size > 1 ? [`${id} takes different arguments in each language`] : [];
}

/** Names only: English needs a plural where Turkish needs just the number. */
function argumentsOf(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if ('options' in element) {
      return [element.value, ...Object.values(element.options).flatMap(({ value }) => argumentsOf(value))];
    }
    if ('children' in element) return [element.value, ...argumentsOf(element.children)];
    return isLiteralElement(element) || isPoundElement(element) ? [] : [element.value];
  });
}
