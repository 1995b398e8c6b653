import { BillingSettings, type Language, OfficeCountry, type VatRate } from '@valvur/contracts';
import type { DraftForm, ParsedDraft } from '@valvur/sdk/panel';
import { NumberReader } from '../../forms/number-reader.ts';
import { percentText } from '../../forms/number-texts.ts';

export interface VatRateDraft {
  country: VatRate['country'];
  from: string | undefined;
  percent: string;
}

export interface SettingsDraft extends Pick<BillingSettings, 'sellers'> {
  paymentDays: string;
  vatRates: VatRateDraft[];
}

export type SettingsDraftForm = DraftForm<SettingsDraft, Partial<BillingSettings>>;

export function settingsDraftOf(
  { sellers, paymentDays, vatRates }: BillingSettings,
  language: Language,
): SettingsDraft {
  return {
    sellers,
    paymentDays: String(paymentDays),
    vatRates: vatRates.map((rate) => ({ ...rate, percent: percentText(rate.percent, language) })),
  };
}

export function parseSettings(
  draft: SettingsDraft,
  today: string,
): ParsedDraft<SettingsDraft, Partial<BillingSettings>> {
  const read = new NumberReader();
  const vatRates = draft.vatRates.map(({ country, from, percent }, index) => {
    const isRepeat = draft.vatRates
      .slice(0, index)
      .some((other) => other.country === country && other.from === from);
    if (isRepeat) read.refuse(`vatRates.${index}.from`, 'fault.repeatedRate');
    return {
      country,
      from: read.day(`vatRates.${index}.from`, from),
      percent: read.percent(`vatRates.${index}.percent`, percent),
    };
  });
  const isCovered = OfficeCountry.options.every((office) =>
    vatRates.some(({ country, from }) => country === office && from <= today),
  );
  if (!isCovered) read.refuse('vatRates', 'fault.noRateInForce');

  return read.parse(BillingSettings.omit({ promotion: true }), {
    sellers: draft.sellers,
    paymentDays: read.whole('paymentDays', draft.paymentDays),
    vatRates,
  });
}
