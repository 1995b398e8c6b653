import {
  type ChangeGateway,
  type ConnectionType,
  ExpectedInterval,
  type Gateway,
  GatewayDetails,
  type GatewayType,
  type Language,
} from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';
import { parseDecimal } from '@valvur/ui';

export interface GatewayDraft {
  name: string;
  description: string;
  siteId: string | null;
  type: GatewayType | null;
  connectionType: ConnectionType | null;
  /** In seconds, as typed. Empty is the type's default. */
  interval: string;
  isActive: boolean;
}

export interface GatewayFormContext {
  language: Language;
  /** A member who is limited to sites could not see a gateway without one. */
  needsSite: boolean;
}

export const BLANK_GATEWAY: GatewayDraft = {
  name: '',
  description: '',
  siteId: null,
  type: 'tasmota',
  connectionType: null,
  interval: '',
  isActive: true,
};

export function draftOf(gateway: Gateway): GatewayDraft {
  const { name, description, siteId, type, connectionType } = gateway;
  const interval = gateway.hasOwnInterval ? String(gateway.expectedIntervalSeconds) : '';
  return { name, description, siteId, type, connectionType, interval, isActive: gateway.status === 'active' };
}

export function parseGateway(
  draft: GatewayDraft,
  { language, needsSite }: GatewayFormContext,
): ParsedDraft<GatewayDraft, GatewayDetails> {
  const { siteId, type, connectionType } = draft;
  const name = GatewayDetails.shape.name.safeParse(draft.name).data;
  const description = GatewayDetails.shape.description.safeParse(draft.description).data;
  const expectedIntervalSeconds = parseInterval(draft.interval, language);
  const lacksSite = needsSite && siteId === null;

  if (name && description !== undefined && expectedIntervalSeconds !== undefined && !lacksSite) {
    return {
      value: { name, description, siteId, type, connectionType, expectedIntervalSeconds },
      errors: {},
    };
  }
  return {
    errors: {
      name: name ? undefined : 'form.name.invalid',
      description: description === undefined ? 'gateway.description.invalid' : undefined,
      interval: expectedIntervalSeconds === undefined ? 'gateway.interval.invalid' : undefined,
      siteId: lacksSite ? 'form.choose' : undefined,
    },
  };
}

/**
 * Only what was edited since the form opened. Sending the rest would undo a colleague's change, and would fix
 * a type that was only detected.
 */
export function parseChanges(
  opened: GatewayDraft,
  draft: GatewayDraft,
  context: GatewayFormContext,
): ParsedDraft<GatewayDraft, ChangeGateway> {
  const { value, errors } = parseGateway(draft, context);
  if (!value) return { errors };
  const isEdited = (field: keyof GatewayDraft): boolean => draft[field] !== opened[field];

  return {
    value: {
      ...(isEdited('name') && { name: value.name }),
      ...(isEdited('description') && { description: value.description }),
      ...(isEdited('siteId') && { siteId: value.siteId }),
      ...(isEdited('type') && { type: value.type }),
      ...(isEdited('connectionType') && { connectionType: value.connectionType }),
      ...(isEdited('interval') && { expectedIntervalSeconds: value.expectedIntervalSeconds }),
      ...(isEdited('isActive') && { status: draft.isActive ? 'active' : 'inactive' }),
    },
    errors,
  };
}

/** Null for the default; undefined for what is no interval. */
function parseInterval(text: string, language: Language): number | null | undefined {
  if (text.trim() === '') return null;
  const parsed = parseDecimal(text, language);
  return parsed.ok ? ExpectedInterval.safeParse(parsed.value).data : undefined;
}
