import { DemoRequest, Offer, QuoteRequest } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { useLocation, useNavigate } from 'react-router';
import { z } from 'zod';

/** What a new offer starts from. It travels in the history entry, which outlives a reload and keeps names out of the address. */
const OfferOrigin = z.object({
  quote: QuoteRequest.optional(),
  demo: DemoRequest.optional(),
  offer: Offer.optional(),
});
export type OfferOrigin = z.infer<typeof OfferOrigin>;

export function useStartOffer(): (origin: OfferOrigin) => void {
  const navigate = useNavigate();
  const pathTo = usePathTo();
  return (origin) => void navigate(pathTo('adminAddOffer'), { state: origin });
}

export function useOfferOrigin(): OfferOrigin {
  return OfferOrigin.safeParse(useLocation().state).data ?? {};
}
