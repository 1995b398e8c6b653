import { BillingSettings, type Language, type Promotion } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';
import { NumberReader } from '../../forms/number-reader.ts';
import { percentText } from '../../forms/number-texts.ts';

export interface PromotionDraft {
  isOn: boolean;
  percent: string;
  startsOn: string | undefined;
  endsOn: string | undefined;
}

export function promotionDraftOf(
  promotion: Promotion | null,
  today: string,
  language: Language,
): PromotionDraft {
  if (!promotion) return { isOn: false, percent: '', startsOn: today, endsOn: undefined };
  return { ...promotion, isOn: true, percent: percentText(promotion.percent, language) };
}

export function parsePromotion(draft: PromotionDraft): ParsedDraft<PromotionDraft, Partial<BillingSettings>> {
  if (!draft.isOn) return { value: { promotion: null }, errors: {} };
  const read = new NumberReader();
  const startsOn = read.day('promotion.startsOn', draft.startsOn);
  const endsOn = read.day('promotion.endsOn', draft.endsOn);
  if (endsOn && endsOn < startsOn) read.refuse('promotion.endsOn', 'fault.endsBeforeStart');
  const percent = read.percent('promotion.percent', draft.percent);
  return read.parse(BillingSettings.pick({ promotion: true }), { promotion: { percent, startsOn, endsOn } });
}
