import type { IntlShape } from 'react-intl';
import type { MessageId } from '../locale/messages.ts';

/** A `Date` is an instant, written on the user's clock. A `day` belongs to no zone. */
export type SheetCell = string | number | Date | { day: string } | null;

/** A table's columns in a file, by the message that heads each. */
export type Sheet<Item> = Partial<Record<MessageId, (item: Item, intl: IntlShape) => SheetCell>>;

/** An amount as a spreadsheet should add it up: in major units, without a symbol. */
export function majorUnits(amount: number): number {
  return amount / 100;
}

/** The headings, and then a row for each item. */
export function rowsOf<Item>(sheet: Sheet<Item>, items: readonly Item[], intl: IntlShape): SheetCell[][] {
  const headings = (Object.keys(sheet) as MessageId[]).map((id) => intl.formatMessage({ id }));
  return [headings, ...items.map((item) => Object.values(sheet).map((cellOf) => cellOf(item, intl)))];
}
