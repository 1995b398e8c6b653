import type { Action, Rule, RuleDetails } from '@valvur/contracts';
import { formatDuration } from '@valvur/ui';
import type { ReactNode } from 'react';
import { type IntlShape, useIntl } from 'react-intl';
import { useReadingFormat } from '../readings/reading-format.ts';
import { conditionWords, plainCondition } from './condition-words.ts';
import { weeklyText } from './weekly-text.ts';

/** The sentence names the rule's target if it is given the name. */
type NamedRule = RuleDetails & Partial<Pick<Rule, 'sensorName' | 'gatewayName' | 'siteName'>>;

/** Tells the message to leave a part out. */
const NONE = 'none';

/** A whole rule as one sentence of plain text. */
export function RuleSentence({ rule }: { rule: NamedRule }): ReactNode {
  const intl = useIntl();
  const format = useReadingFormat();
  const { kind, forSeconds, schedule, actions } = rule;
  const condition = plainCondition(kind, rule.condition);

  return intl.formatMessage(
    { id: 'sentence' },
    {
      place: placeText(intl, rule),
      schedule: schedule ? weeklyText(intl, schedule) : NONE,
      clause: intl.formatMessage(
        { id: `clause.${condition.type}` },
        conditionWords(intl, format, kind ?? '', condition),
      ),
      held: forSeconds > 0 ? formatDuration(intl, forSeconds * 1000) : NONE,
      actions: actionsText(intl, actions),
    },
  );
}

function placeText(intl: IntlShape, rule: NamedRule): string {
  const { scope } = rule;
  if (scope === 'company' || !rule[`${scope}Name`]) return intl.formatMessage({ id: `sentence.in.${scope}` });
  return intl.formatMessage({ id: `sentence.at.${scope}` }, { name: rule[`${scope}Name`] });
}

function actionsText(intl: IntlShape, actions: readonly Action[]): string {
  const types = [...new Set(actions.map(({ type }) => type))];
  const deeds = types.map((type) => {
    const alike = actions.filter((action) => action.type === type);
    const to = intl.formatList(alike.flatMap((action) => ('to' in action ? [action.to] : [])));
    return intl.formatMessage({ id: `sentence.do.${type}` }, { count: alike.length, to });
  });
  return intl.formatList([intl.formatMessage({ id: 'sentence.raise' }), ...deeds]);
}
