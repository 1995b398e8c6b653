import { MAX_INTERVAL_SECONDS, MIN_INTERVAL_SECONDS, type Words, words } from '@valvur/contracts';
import type { CellValue } from '@valvur/kit/spreadsheets';

const MAX_QUOTED_LENGTH = 60;

/** What a cell's reader gives in place of a value. */
export class CellFault {
  constructor(readonly message: Words) {}
}

function fault(en: string, tr: string): CellFault {
  return new CellFault(words(en, tr));
}

function quoted(value: CellValue): string {
  const text = String(value);
  return `"${text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH).toWellFormed()}…` : text}"`;
}

export const faults = {
  overflow: () =>
    fault(
      'This row has more values than there are headings. Put a value that contains the separator in quotation marks.',
      'Bu satırda başlık sayısından fazla değer var. Ayırıcı karakter içeren değeri tırnak içine alın.',
    ),
  formulaError: (value: CellValue) =>
    fault(
      `The formula has no result (${value}). Correct it, or type the value.`,
      `Formülün sonucu yok (${value}). Formülü düzeltin veya değeri yazın.`,
    ),
  noName: () => fault('The name is missing.', 'Ad eksik.'),
  totals: () =>
    fault(
      'This looks like a row of totals. Delete it, or give the gateway a longer name.',
      'Bu bir toplam satırına benziyor. Satırı silin veya ağ geçidine daha uzun bir ad verin.',
    ),
  tooLong: (limit: number) =>
    fault(`It may have at most ${limit} characters.`, `En fazla ${limit} karakter olabilir.`),
  unprintable: () =>
    fault(
      'It contains a line break, a tab or another control character.',
      'Satır sonu, sekme veya başka bir denetim karakteri içeriyor.',
    ),
  repeatedName: (name: string, row: number) =>
    fault(`${quoted(name)} is already in row ${row}.`, `${quoted(name)} adı ${row}. satırda da var.`),
  siteNeeded: () =>
    fault(
      'Your access is limited to certain sites, so name one of them.',
      'Erişiminiz belirli tesislerle sınırlı; bunlardan birinin adını yazın.',
    ),
  unknownSite: (name: CellValue) =>
    fault(`You have no site named ${quoted(name)}.`, `${quoted(name)} adında bir tesisiniz yok.`),
  ambiguousSite: (name: CellValue) =>
    fault(
      `Several sites are named ${quoted(name)}. Rename one of them first.`,
      `${quoted(name)} adında birden fazla tesis var. Önce birinin adını değiştirin.`,
    ),
  notOneOf: (value: CellValue, choices: Words[]) =>
    fault(
      `${quoted(value)} is not one of: ${choices.map(({ en }) => en).join(', ')}.`,
      `${quoted(value)} şunlardan biri değil: ${choices.map(({ tr }) => tr).join(', ')}.`,
    ),
  notAnInterval: (value: CellValue) =>
    fault(
      `${quoted(value)} is not an interval. Write it as 300 s, 5 min or 00:05:00.`,
      `${quoted(value)} bir süre değil. 300 sn, 5 dk veya 00:05:00 biçiminde yazın.`,
    ),
  intervalOutOfRange: (value: CellValue) =>
    fault(
      `${quoted(value)} must come to a whole number of seconds from ${MIN_INTERVAL_SECONDS} to ${MAX_INTERVAL_SECONDS}.`,
      `${quoted(value)}, ${MIN_INTERVAL_SECONDS} ile ${MAX_INTERVAL_SECONDS} arasında tam sayı bir saniyeye karşılık gelmeli.`,
    ),
  ambiguousInterval: (value: CellValue, seconds: number[]) =>
    fault(
      `${quoted(value)} could mean ${seconds.join(' or ')} seconds. Write it without a thousands separator or trailing zeros.`,
      `${quoted(value)}, ${seconds.join(' veya ')} saniye olabilir. Binlik ayırıcı ve sondaki sıfırlar olmadan yazın.`,
    ),
  twoIntervals: () =>
    fault(
      'Give the interval in seconds or in minutes, not both.',
      'Aralığı saniye ya da dakika olarak, yalnızca bir kez yazın.',
    ),
};
