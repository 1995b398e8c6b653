import type { Language, LetterWording, RequestDemo } from '@valvur/contracts';

const WORDS = {
  en: { subject: 'Demo request', name: 'Name', email: 'E-mail', phone: 'Phone', open: 'Open the requests' },
  tr: { subject: 'Demo talebi', name: 'Ad', email: 'E-posta', phone: 'Telefon', open: 'Talepleri aç' },
};

export function demoRequestLetter(request: RequestDemo, language: Language): LetterWording {
  const words = WORDS[language];
  return {
    subject: `${words.subject}: ${request.name}`,
    paragraphs: [request.message],
    facts: [
      [words.name, request.name],
      [words.email, request.email],
      [words.phone, request.phone],
    ],
    link: { label: words.open, path: '/admin/offer' },
  };
}
