import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { type Rule, ruleRoutes } from '@valvur/contracts';
import { type Freshness, usePagedList, useWholeList } from '@valvur/sdk';

const FRESHNESS: Freshness = { changedBy: ['alerts.rule.'] };

export function useRulePages(): UseInfiniteQueryResult<Rule[]> {
  return usePagedList(ruleRoutes.listRules, {}, FRESHNESS);
}

export function useAllRules(filter: { gatewayId?: string }): UseQueryResult<Rule[]> {
  return useWholeList(ruleRoutes.listRules, filter, FRESHNESS);
}
