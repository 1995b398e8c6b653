import type { Language } from '../common/values.ts';
import type { Line, Plan } from './pricing.ts';

const CHARGES = {
  en: {
    rental: { gateway: 'Gateway rental', sensor: 'Sensor rental' },
    purchase: { gateway: 'Gateway', sensor: 'Sensor' },
    maintenance: { gateway: 'Gateway maintenance', sensor: 'Sensor maintenance' },
    credit: 'Credit for a reduced quantity',
    share: (days: number, of: number): string => `${days} of ${of} days`,
  },
  tr: {
    rental: { gateway: 'Ağ geçidi kirası', sensor: 'Sensör kirası' },
    purchase: { gateway: 'Ağ geçidi', sensor: 'Sensör' },
    maintenance: { gateway: 'Ağ geçidi bakımı', sensor: 'Sensör bakımı' },
    credit: 'Azaltılan adet için mahsup',
    share: (days: number, of: number): string => `${of} günün ${days} günü`,
  },
};

export const PLAN_NAMES: Record<Plan, Record<Language, string>> = {
  rental_monthly: { en: 'Monthly rental', tr: 'Aylık kiralama' },
  rental_yearly: { en: 'Yearly rental', tr: 'Yıllık kiralama' },
  purchase: { en: 'Purchase', tr: 'Satın alma' },
};

/** The same on a page and in a PDF. */
export function describeLine({ charge, item, description, share }: Line, language: Language): string {
  const words = CHARGES[language];
  if (charge === 'credit') return description || words.credit;
  if (charge === 'other' || !item) return description;
  if (!share || share.days === share.of) return words[charge][item];
  return `${words[charge][item]}, ${words.share(share.days, share.of)}`;
}
