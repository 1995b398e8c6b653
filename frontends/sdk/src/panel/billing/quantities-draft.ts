import { ITEMS, type Item, MAX_QUANTITY, type PerItem } from '@valvur/contracts';
import type { Fault, ParsedDraft } from '../forms/useDraft.ts';

export type QuantitiesDraft = Record<Item, string>;

/** `least` is what the minimum term holds the subscription to. */
export function parseQuantities(
  draft: QuantitiesDraft,
  least: PerItem,
): ParsedDraft<QuantitiesDraft, PerItem> {
  const value = { gateway: Number(draft.gateway), sensor: Number(draft.sensor) };
  const floor = { gateway: 1, sensor: 0 };
  const faults: Record<string, Fault> = {};
  for (const item of ITEMS) {
    if (!/^\d+$/.test(draft[item].trim())) faults[item] = { id: 'fault.wholeNumber' };
    else if (value[item] > MAX_QUANTITY) faults[item] = { id: 'fault.tooBig', limit: MAX_QUANTITY };
    else if (least[item] > floor[item] && value[item] < least[item])
      faults[item] = { id: 'quantities.held', limit: least[item] };
    else if (value[item] < floor[item]) faults[item] = { id: 'fault.tooSmall', limit: floor[item] };
  }
  return { value: Object.keys(faults).length === 0 ? value : undefined, errors: {}, faults };
}
