import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { type BackTest, insightRoutes, type RuleDetails } from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';
import type { Loadable } from '@valvur/sdk/panel';
import { useAfterTyping } from '@valvur/ui';
import { useState } from 'react';

/** An answer with the rule that it is about, so that the two are never drawn apart. */
export interface TestedRule extends BackTest {
  rule: RuleDetails;
}

/** Asks after a pause in typing. A newer rule cancels the request before it, whose answer is never shown. */
export function useBackTest(typed: RuleDetails): { query: Loadable<TestedRule>; isOutdated: boolean } {
  const { api } = usePlatform();
  const [rule, setRule] = useState<RuleDetails>();
  const text = JSON.stringify(typed);
  useAfterTyping(text, () => setRule(typed));

  const query = useQuery({
    queryKey: [insightRoutes.backTestRule.path, rule],
    queryFn: rule
      ? async ({ signal }) => ({
          ...(await api.call(insightRoutes.backTestRule, { body: rule }, signal)),
          rule,
        })
      : skipToken,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  return { query, isOutdated: JSON.stringify(query.data?.rule) !== text && !query.error };
}
