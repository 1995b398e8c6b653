import type { Language, LetterWording, TicketSummary } from '@valvur/contracts';

export interface Written {
  text: string;
  /** The names of its attachments. */
  files: string[];
}

const WORDS = {
  en: {
    answered: 'Support has answered your request.',
    howToReply: 'Please reply in the panel: replies to this e-mail do not reach the request.',
    open: 'Open the request',
    company: 'Company',
    gateway: 'Gateway',
    files: 'Attachments',
    priority: 'Priority',
    priorities: { low: 'Low', normal: 'Normal', high: 'High', urgent: 'Urgent' },
  },
  tr: {
    answered: 'Destek ekibi talebinizi yanıtladı.',
    howToReply: 'Lütfen panelden yanıtlayın; bu e-postaya verilen yanıtlar talebe ulaşmaz.',
    open: 'Talebi aç',
    company: 'Şirket',
    gateway: 'Ağ geçidi',
    files: 'Ekler',
    priority: 'Öncelik',
    priorities: { low: 'Düşük', normal: 'Normal', high: 'Yüksek', urgent: 'Acil' },
  },
} as const;

export function letterToCustomer(ticket: TicketSummary, written: Written, language: Language): LetterWording {
  const words = WORDS[language];
  return {
    subject: `[#${ticket.number}] ${ticket.subject}`,
    paragraphs: [words.answered, written.text, words.howToReply],
    facts: given([[words.files, written.files.join(', ')]]),
    link: { label: words.open, path: `/backend/supports/${ticket.id}?company=${ticket.companyId}` },
  };
}

export function letterToSupport(ticket: TicketSummary, written: Written, language: Language): LetterWording {
  const words = WORDS[language];
  return {
    subject: `[#${ticket.number}] ${ticket.subject}`,
    paragraphs: [written.text],
    facts: given([
      [words.company, ticket.companyName],
      [words.priority, words.priorities[ticket.priority]],
      [words.gateway, ticket.gatewayName ?? ''],
      [words.files, written.files.join(', ')],
    ]),
    link: { label: words.open, path: `/admin/support/${ticket.id}` },
  };
}

function given(facts: [string, string][]): [string, string][] {
  return facts.filter(([, fact]) => fact !== '');
}
