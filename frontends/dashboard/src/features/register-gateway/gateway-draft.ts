import { Name } from '@valvur/contracts';
import type { ParsedDraft } from '../../forms/useDraft.ts';

export interface GatewayDraft {
  name: string;
  siteId?: string;
}

/** A member who is limited to sites `needsSite`: they could not see a gateway without one. */
export function parseGateway(
  draft: GatewayDraft,
  needsSite: boolean,
): ParsedDraft<GatewayDraft, GatewayDraft> {
  const { siteId } = draft;
  const name = Name.safeParse(draft.name).data;
  const lacksSite = needsSite && !siteId;
  if (name && !lacksSite) return { value: { name, siteId }, errors: {} };
  return {
    errors: { name: name ? undefined : 'form.name.invalid', siteId: lacksSite ? 'form.choose' : undefined },
  };
}
