import type { Language, LetterWording, Subscription, Usage } from '@valvur/contracts';
import { addDays } from '../calendar/days.ts';
import { date } from './formats.ts';
import { planFacts } from './sales-letters.ts';

export type SubscriptionNews = 'changed' | 'cancelled' | 'resumed' | 'ended';

const WORDS = {
  en: {
    changed: "Your subscription's quantities have changed",
    cancelled: 'Your subscription is cancelled',
    resumed: 'Your subscription goes on',
    ended: 'Your subscription has ended',
    lastDay: 'Last day',
    goesOn: 'Your readings and alarms are not stopped by this.',
    over: 'You use more than your subscription covers',
    notCharged:
      'Nothing is charged for this. If you want to keep what was added, the owner can raise the quantities under Billing.',
    gateways: 'Gateways in use / contracted',
    sensors: 'Sensors in use / contracted',
    open: 'Open billing',
  },
  tr: {
    changed: 'Aboneliğinizdeki adetler değişti',
    cancelled: 'Aboneliğiniz iptal edildi',
    resumed: 'Aboneliğiniz devam ediyor',
    ended: 'Aboneliğiniz sona erdi',
    lastDay: 'Son gün',
    goesOn: 'Bu, ölçümlerinizi ve alarmlarınızı durdurmaz.',
    over: 'Kullanımınız aboneliğinizi aşıyor',
    notCharged:
      'Bunun için ücret alınmaz. Eklenenleri kullanmaya devam edecekseniz şirket sahibi Faturalama sayfasından adetleri artırabilir.',
    gateways: 'Kullanılan / sözleşmedeki ağ geçidi',
    sensors: 'Kullanılan / sözleşmedeki sensör',
    open: 'Faturalamayı aç',
  },
};

export function billingLink(companyId: string, language: Language): LetterWording['link'] {
  return { label: WORDS[language].open, path: `/backend/billing?company=${companyId}` };
}

export function subscriptionLetter(
  news: SubscriptionNews,
  subscription: Subscription,
  language: Language,
): LetterWording {
  const words = WORDS[language];
  const { endsOn, companyId, companyName, terms } = subscription;
  const ending: [string, string][] = endsOn ? [[words.lastDay, date(addDays(endsOn, -1), language)]] : [];
  return {
    subject: `${words[news]} (${companyName})`,
    paragraphs: endsOn ? [words.goesOn] : [],
    facts: [...planFacts(terms, language), ...ending],
    link: billingLink(companyId, language),
  };
}

export function usageLetter(
  companyId: string,
  { inUse, contracted }: Usage,
  language: Language,
): LetterWording {
  const words = WORDS[language];
  return {
    subject: words.over,
    paragraphs: [words.notCharged],
    facts: [
      [words.gateways, `${inUse.gateway} / ${contracted.gateway}`],
      [words.sensors, `${inUse.sensor} / ${contracted.sensor}`],
    ],
    link: billingLink(companyId, language),
  };
}
