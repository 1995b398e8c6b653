import type { Channel, Language } from '@valvur/contracts';
import type { Matter, Notice } from '../deliveries/envelope.ts';
import { cut, type Letter, linkToPanel, type Reader } from './letter.ts';
import { NOTIFICATIONS_PATH } from './paths.ts';

type Wording = [subject: string, body: string];

const CHANNEL_NAMES: Record<Language, Record<Channel, string>> = {
  en: { email: 'E-mail', sms: 'SMS', push: 'Push', inapp: 'The in-app list', webhook: 'Webhook' },
  tr: {
    email: 'E-posta',
    sms: 'SMS',
    push: 'Anlık bildirim',
    inapp: 'Uygulama içi liste',
    webhook: 'Webhook',
  },
};

const WORDS = {
  en: {
    test: [
      'Test from Valvur',
      'This is a test from Valvur, not an alarm. Alarms will reach you the same way.',
    ],
    code: (code: string, company: string): string =>
      `${code} is your Valvur code. Give it to ${company} if you want their alarms by SMS.`,
    sms_cap_near: (cap: number): Wording => [
      "This month's SMS are running out",
      `Most of the month's ${cap} SMS segments are used. After them, alarms go by e-mail instead.`,
    ],
    sms_cap_reached: (cap: number): Wording => [
      "This month's SMS are used up",
      `The cap of ${cap} SMS segments is reached. Until next month, or until it is raised, alarms go by e-mail instead.`,
    ],
    failing: (name: string): Wording => [
      `${name} keeps failing`,
      'Several attempts in a row have failed, so alarms may not be arriving this way.',
    ],
  },
  tr: {
    test: [
      'Valvur test mesajı',
      'Bu bir Valvur test mesajıdır, alarm değildir. Alarmlar da size bu yolla ulaşacak.',
    ],
    code: (code: string, company: string): string =>
      `Valvur kodunuz: ${code}. Alarmları SMS ile almak istiyorsanız ${company} yetkilisine iletin.`,
    sms_cap_near: (cap: number): Wording => [
      'Bu ayın SMS hakkı bitmek üzere',
      `Aylık ${cap} SMS hakkının çoğu kullanıldı. Bittiğinde alarmlar e-postayla gönderilir.`,
    ],
    sms_cap_reached: (cap: number): Wording => [
      'Bu ayın SMS hakkı bitti',
      `Aylık ${cap} SMS sınırına ulaşıldı. Gelecek aya veya sınır yükseltilene kadar alarmlar e-postayla gönderilir.`,
    ],
    failing: (name: string): Wording => [
      `${name} sürekli hata veriyor`,
      'Art arda birkaç deneme başarısız oldu; alarmlar bu yolla ulaşmıyor olabilir.',
    ],
  },
} as const satisfies Record<Language, unknown>;

export function testLetter(reader: Reader): Letter {
  return plainLetter(WORDS[reader.language].test, reader);
}

export function noticeLetter(
  { notice, companyName }: Extract<Matter, { topic: 'notice' }>,
  reader: Reader,
): Letter {
  const [subject, body] = wordingOf(notice, reader.language);
  return plainLetter([`${subject} (${companyName})`, body], reader);
}

export function codeLetter(
  { code, companyName }: Extract<Matter, { topic: 'code' }>,
  { language }: Reader,
): Letter {
  return {
    language,
    subject: '',
    links: [],
    brief: (nameLength) => WORDS[language].code(code, cut(companyName, nameLength)),
  };
}

function wordingOf(notice: Notice, language: Language): Wording {
  if (notice.type !== 'channel_failing') return WORDS[language][notice.type](notice.cap);
  const channel = CHANNEL_NAMES[language][notice.channel];
  return WORDS[language].failing(notice.webhookName ? `${channel} "${notice.webhookName}"` : channel);
}

function plainLetter([subject, body]: Readonly<Wording>, reader: Reader): Letter {
  const links = [linkToPanel(NOTIFICATIONS_PATH, reader)];
  return { language: reader.language, subject, paragraphs: [body], links, brief: () => body };
}
