import { expect, it } from 'vitest';
import { parsePromotion } from './promotion-draft.ts';
import { parseSettings, type SettingsDraft } from './settings-draft.ts';

const TODAY = '2027-06-01';
const seller = {
  legalName: 'Example',
  address: 'Street 1',
  taxNumber: '1',
  bankName: '',
  iban: '',
  sample: true,
};
const settings: SettingsDraft = {
  sellers: { EE: seller, TR: seller },
  paymentDays: '14',
  vatRates: [
    { country: 'EE', from: '2025-07-01', percent: '24' },
    { country: 'TR', from: TODAY, percent: '%20,5' },
  ],
};

it('reads VAT rates as people type them, and leaves the promotion alone', () => {
  const { value } = parseSettings(settings, TODAY);
  expect(value?.vatRates?.map(({ percent }) => percent)).toEqual([24, 20.5]);
  expect(value).not.toHaveProperty('promotion');
});

it('refuses an office without a rate in force, and two rates from one day', () => {
  const vatRates = [...settings.vatRates, settings.vatRates[0]!];
  expect(parseSettings({ ...settings, vatRates }, '2027-05-31')).toMatchObject({
    value: undefined,
    faults: { vatRates: { id: 'fault.noRateInForce' }, 'vatRates.2.from': { id: 'fault.repeatedRate' } },
  });
});

it('takes a promotion of one day, refuses one that ends first, and ends one whatever its fields hold', () => {
  const promotion = { isOn: true, percent: '20', startsOn: TODAY, endsOn: TODAY };
  const backwards = { ...promotion, endsOn: '2027-05-31' };
  expect(parsePromotion(promotion).value).toEqual({
    promotion: { percent: 20, startsOn: TODAY, endsOn: TODAY },
  });
  expect(parsePromotion(backwards).faults).toEqual({ 'promotion.endsOn': { id: 'fault.endsBeforeStart' } });
  expect(parsePromotion({ ...backwards, isOn: false }).value).toEqual({ promotion: null });
});
