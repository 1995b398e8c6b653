import { useCompany, useLanguage } from '@valvur/sdk';
import type { GatewayFormContext } from './gateway-draft.ts';

export function useGatewayFormContext(): GatewayFormContext {
  return { language: useLanguage(), needsSite: Boolean(useCompany()?.siteIds) };
}
