import {
  type Invoice,
  type InvoiceFacts,
  type Language,
  type LetterWording,
  paymentPathOf,
} from '@valvur/contracts';
import { date, money } from './formats.ts';
import { billingLink } from './subscription-letters.ts';

const WORDS = {
  en: {
    invoice: 'Invoice',
    credit_note: 'Credit note',
    attached: 'It is attached as a PDF.',
    total: 'Total',
    dueOn: 'Due',
    pay: 'Pay',
    overdue: (number: string): string => `Invoice ${number} is overdue`,
    reminder:
      'We have not seen your payment yet. If it is on its way, please ignore this. Your readings and alarms go on as before.',
    balance: 'Left to pay',
    received: (number: string): string => `Payment received for ${number}`,
    amount: 'Received',
  },
  tr: {
    invoice: 'Fatura',
    credit_note: 'Alacak dekontu',
    attached: 'Belge PDF olarak ektedir.',
    total: 'Toplam',
    dueOn: 'Son ödeme',
    pay: 'Öde',
    overdue: (number: string): string => `${number} numaralı faturanın vadesi geçti`,
    reminder:
      'Ödemeniz henüz ulaşmadı. Ödediyseniz bu iletiyi dikkate almayın. Ölçümleriniz ve alarmlarınız eskisi gibi sürüyor.',
    balance: 'Kalan tutar',
    received: (number: string): string => `${number} için ödemeniz alındı`,
    amount: 'Alınan tutar',
  },
};

export function invoiceLetter(companyId: string, invoice: InvoiceFacts, language: Language): LetterWording {
  const words = WORDS[language];
  const { kind, number, total, currency, dueOn, subscriptionId } = invoice;
  const letter: LetterWording = {
    subject: `${words[kind]} ${number}`,
    paragraphs: [words.attached],
    facts: [[words.total, money(total, currency, language)]],
    link: billingLink(companyId, language),
  };
  if (total <= 0) return letter;
  return {
    ...letter,
    facts: [...(letter.facts ?? []), [words.dueOn, date(dueOn, language)]],
    link: { label: words.pay, path: paymentPathOf({ companyId, subscriptionId }) },
  };
}

export function reminderLetter(invoice: Invoice, language: Language): LetterWording {
  const words = WORDS[language];
  return {
    subject: words.overdue(invoice.number),
    paragraphs: [words.reminder],
    facts: [
      [words.balance, money(invoice.balance, invoice.currency, language)],
      [words.dueOn, date(invoice.dueOn, language)],
    ],
    link: { label: words.pay, path: paymentPathOf(invoice) },
  };
}

export function receiptLetter(
  { number, balance, currency }: Invoice,
  amount: number,
  language: Language,
): LetterWording {
  const words = WORDS[language];
  return {
    subject: words.received(number),
    paragraphs: [],
    facts: [
      [words.amount, money(amount, currency, language)],
      [words.balance, money(balance, currency, language)],
    ],
  };
}
