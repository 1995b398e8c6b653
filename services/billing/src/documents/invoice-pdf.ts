import type { BillingProfile, InvoiceFacts, Seller } from '@valvur/contracts';
import { type Content, writePdf } from '@valvur/kit/pdf';
import { countryName, date } from '../letters/formats.ts';
import { billPart, headingOf, headOf, quiet } from './parts.ts';
import { WORDS } from './words.ts';

interface InvoiceDocument {
  facts: InvoiceFacts;
  seller: Seller;
  buyer: BillingProfile;
  /** The number of a credit note's invoice. */
  corrected: string | undefined;
  madeAt: Date;
}

export function invoicePdf({ facts, seller, buyer, corrected, madeAt }: InvoiceDocument): Promise<Buffer> {
  const { language, kind, number, period, currency, office } = facts;
  const words = WORDS[language];
  const title = `${words[kind]} ${number}`;

  const dates: [string, string][] = [[words.issuedOn, date(facts.issuedOn, language)]];
  dates.push(corrected ? [words.corrects, corrected] : [words.dueOn, date(facts.dueOn, language)]);
  if (period) dates.push([words.period, `${date(period.from, language)} – ${date(period.to, language)}`]);
  const taxLine =
    buyer.taxNumber && `${words.taxNumber}: ${[buyer.taxNumber, buyer.taxOffice].filter(Boolean).join(', ')}`;
  const buyerLines = [
    buyer.legalName,
    buyer.address,
    `${buyer.city}, ${countryName(buyer.country, language)}`,
    taxLine,
  ];
  const transfer: Content[] = [
    headingOf(words.transfer),
    seller.bankName,
    `IBAN: ${seller.iban}`,
    `${words.reference}: ${number}`,
  ];

  return writePdf({
    title,
    language,
    footnote: `${seller.legalName} · ${title}`,
    madeAt,
    content: [
      ...headOf({ title, seller, buyer: buyerLines, facts: dates, language }),
      ...billPart(facts, currency, language),
      facts.total > 0 && seller.iban ? transfer : [],
      office === 'TR' ? { stack: [quiet(words.notEInvoice)], margin: [0, 18, 0, 0] } : [],
    ],
  });
}
