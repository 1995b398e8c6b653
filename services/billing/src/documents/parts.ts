import { type Bill, type Currency, describeLine, type Language, type Seller } from '@valvur/contracts';
import { type Content, PDF_COLOURS, ruledTable } from '@valvur/kit/pdf';
import { money, percent } from '../letters/formats.ts';
import { WORDS } from './words.ts';

interface Head {
  title: string;
  seller: Seller;
  /** Its first line is the name. */
  buyer: string[];
  facts: [name: string, fact: string][];
  language: Language;
}

export function headOf({ title, seller, buyer, facts, language }: Head): Content[] {
  const words = WORDS[language];
  const sellerLines = [seller.legalName, seller.address, `${words.taxNumber}: ${seller.taxNumber}`];
  return [
    { text: 'Valvur', bold: true, fontSize: 12, color: PDF_COLOURS.brand },
    { text: title, bold: true, fontSize: 22, margin: [0, 2, 0, 4] },
    seller.sample ? { text: words.sample, bold: true, color: PDF_COLOURS.alarm } : [],
    {
      columns: [partyOf(words.seller, sellerLines), partyOf(words.buyer, buyer)],
      columnGap: 24,
      margin: [0, 18, 0, 18],
    },
    {
      columns: facts.map(([name, fact]) => ({ width: 'auto', stack: [quiet(name), fact] })),
      columnGap: 28,
      margin: [0, 0, 0, 18],
    },
  ];
}

export function billPart(bill: Bill, currency: Currency, language: Language): Content[] {
  const words = WORDS[language];
  // Set close, a hyphen is lost among the lira sign's strokes.
  const amount = (value: number): Content => ({
    text: money(value, currency, language).replace('-', '− '),
    alignment: 'right',
    noWrap: true,
  });
  const right = (text: string): Content => ({ text, alignment: 'right', color: PDF_COLOURS.quiet });
  const discounts: [string, number][] = [
    [words.subtotal, bill.subtotal],
    [`${words.discount} ${percent(bill.discountPercent, language)}`, -bill.discount],
  ];
  const sums: [string, number][] = [
    ...(bill.discount > 0 ? discounts : []),
    [words.net, bill.net],
    [`${words.vat} ${percent(bill.vatRate.percent, language)}`, bill.vat],
  ];
  const { basis } = bill.vatRate;
  return [
    ruledTable(
      ['*', 50, 90, 100],
      [quiet(words.description), right(words.quantity), right(words.unitAmount), right(words.amount)],
      bill.lines.map((line) => [
        describeLine(line, language),
        { text: String(line.quantity), alignment: 'right' },
        amount(line.unitAmount),
        amount(line.amount),
      ]),
    ),
    {
      unbreakable: true,
      margin: [270, 0, 0, 16],
      stack: [
        ...sums.map(([name, value]): Content => ({
          columns: [quiet(name), amount(value)],
          margin: [0, 0, 0, 3],
        })),
        { columns: [words.total, amount(bill.total)], bold: true, fontSize: 13, margin: [0, 4, 0, 0] },
      ],
    },
    basis === 'standard' ? [] : { text: words[basis], margin: [0, 0, 0, 8] },
  ];
}

export function headingOf(text: string): Content {
  return { text, bold: true, fontSize: 11, margin: [0, 6, 0, 4], headlineLevel: 1 };
}

export function quiet(text: string): Content {
  return { text, color: PDF_COLOURS.quiet };
}

function partyOf(role: string, [name = '', ...lines]: string[]): Content {
  return { stack: [quiet(role), { text: name, bold: true }, ...lines] };
}
