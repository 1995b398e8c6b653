import {
  type BillingSettings,
  BillingSettingsChanged,
  PriceListAdded,
  type PriceListDetails,
} from '@valvur/contracts';
import type { Decider } from '@valvur/kit';

export const priceListDecider: Decider<null, PriceListDetails, typeof PriceListAdded> = {
  events: [PriceListAdded],
  initialState: null,
  evolve: () => null,
  decide: (data) => [{ type: PriceListAdded.type, data }],
};

export const settingsDecider: Decider<null, Partial<BillingSettings>, typeof BillingSettingsChanged> = {
  events: [BillingSettingsChanged],
  superseding: [BillingSettingsChanged],
  initialState: null,
  evolve: () => null,
  decide: (data) => (Object.keys(data).length > 0 ? [{ type: BillingSettingsChanged.type, data }] : []),
};
