import type { AccountMessage } from '@valvur/contracts';
import type { Letter } from '../letters/letter.ts';
import { COMMON_WORDS, WORDINGS } from './account-wording.ts';

export function accountLetter({ kind, language, code, link, companyName = '' }: AccountMessage): Letter {
  const { subject, body: template, action = '' } = WORDINGS[kind][language];
  const words = COMMON_WORDS[language];
  const body = template.replace('{company}', () => companyName);
  return {
    language,
    subject,
    paragraphs: [body],
    links: link ? [{ label: action, url: link }] : [],
    code: code ? { label: words.code, value: code } : undefined,
    brief: () => (code ? words.sms.replace('{code}', code) : body),
  };
}
