import type { Subscription } from '@valvur/contracts';
import { dayBefore } from '@valvur/sdk/panel';
import { planSheet } from '../../export/plan-sheet.ts';
import { majorUnits, type Sheet } from '../../export/sheet.ts';

export const SUBSCRIPTION_SHEET: Sheet<Subscription> = {
  'list.company': ({ companyName }) => companyName,
  ...planSheet(({ terms }: Subscription) => terms),
  'contracts.gatewayPrice': ({ terms }) => majorUnits(terms.unitAmounts.gateway),
  'contracts.sensorPrice': ({ terms }) => majorUnits(terms.unitAmounts.sensor),
  'offers.discount': ({ terms }) => terms.discountPercent,
  'prices.termMonths': ({ terms }) => terms.minimumTermMonths,
  'list.state': ({ state }, intl) => intl.formatMessage({ id: `subscription.state.${state}` }),
  'subscription.startsOn': ({ startsOn }) => ({ day: startsOn }),
  'subscription.renewsOn': ({ renewsOn, endsOn }) =>
    endsOn && endsOn <= renewsOn ? null : { day: renewsOn },
  'subscription.lastDay': ({ endsOn }) => (endsOn ? { day: dayBefore(endsOn) } : null),
  'subscription.acceptedBy': ({ acceptedBy }) => acceptedBy,
  'contracts.acceptedAt': ({ acceptedAt }) => new Date(acceptedAt),
  'contracts.revision': ({ contractRevision }) => contractRevision,
};
