import type { UseQueryResult } from '@tanstack/react-query';
import { type Page, type Rule, type RuleQuery, ruleRoutes } from '@valvur/contracts';
import { type Freshness, useResource, useWholeList } from '@valvur/sdk';

const FRESHNESS: Freshness = { changedBy: ['alerts.rule.'] };

export function useRulePage(query: RuleQuery): UseQueryResult<Page<Rule>> {
  return useResource(ruleRoutes.listRules, { query }, FRESHNESS);
}

export function useAllRules(filter: { gatewayId?: string }): UseQueryResult<Rule[]> {
  return useWholeList(ruleRoutes.listRules, filter, FRESHNESS);
}
