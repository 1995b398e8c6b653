import type { UseQueryResult } from '@tanstack/react-query';
import { type Page, type Rule, type RuleQuery, ruleRoutes, type RuleSummary } from '@valvur/contracts';
import { type Freshness, useResource, useWholeList } from '@valvur/sdk';

/** Rules follow a new or replaced sensor, or a deleted gateway, a moment after its event, and the poll catches that. */
export const RULE_FRESHNESS: Freshness = {
  changedBy: ['alerts.', 'devices.sensor.', 'devices.gateway.deleted'],
  pollMs: 60_000,
};

export function useRulePage(query: RuleQuery): UseQueryResult<Page<Rule>> {
  return useResource(ruleRoutes.listRules, { query }, RULE_FRESHNESS);
}

export function useRuleSummary(siteId: string | undefined): UseQueryResult<RuleSummary> {
  return useResource(ruleRoutes.getRuleSummary, { query: { siteId } }, RULE_FRESHNESS);
}

export function useRule(id: string): UseQueryResult<Rule> {
  return useResource(ruleRoutes.getRule, { params: { id } }, RULE_FRESHNESS);
}

/** Of one gateway or one sensor. A company's are too many to fetch whole. */
export function useAllRules(filter: { gatewayId: string } | { sensorId: string }): UseQueryResult<Rule[]> {
  return useWholeList(ruleRoutes.listRules, filter, RULE_FRESHNESS);
}
