import type { NamedQuery, Scenario } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Badge, ButtonRow, CellDetail, type DataColumn, TextLink } from '@valvur/ui';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { NO_VALUE } from '../../readings/reading-format.ts';
import { SeverityBadge } from '../../rules/SeverityBadge.tsx';
import { SiteLimitText } from '../../sites/SiteLimitText.tsx';
import { ActiveBadge } from '../ActiveBadge.tsx';
import { obstaclesOf } from '../recipients/recipient-draft.ts';
import { usePossibleRecipients } from '../recipients/usePossibleRecipients.ts';

const MOST_NAMED = 3;

export function useScenarioColumns(): DataColumn<Scenario, NamedQuery['sort']>[] {
  const intl = useIntl();
  const pathTo = usePathTo();
  const possible = usePossibleRecipients().data;
  const byId = new Map(possible?.map((known) => [known.id, known]));

  function recipientsOf({ recipients, escalation, siteIds }: Scenario): ReactNode {
    const names = recipients.flatMap(({ id }) => byId.get(id)?.name ?? []);
    const isNamed = names.length > 0 && names.length === recipients.length && names.length <= MOST_NAMED;
    const groups = [recipients, ...escalation.map((step) => step.recipients)];
    const hasObstacle = groups
      .flat()
      .some((each) => obstaclesOf(each, byId.get(each.id), siteIds).length > 0);
    return (
      <>
        {isNamed
          ? names.join(', ')
          : intl.formatMessage({ id: 'recipients.count' }, { count: recipients.length })}
        {escalation.length > 0 && (
          <CellDetail>
            {intl.formatMessage({ id: 'escalation.count' }, { count: escalation.length })}
          </CellDetail>
        )}
        {possible && (hasObstacle || groups.some((group) => group.length === 0)) && (
          <CellDetail>
            <Badge tone="warning" icon={TriangleAlert}>
              {intl.formatMessage({ id: 'scenario.check' })}
            </Badge>
          </CellDetail>
        )}
      </>
    );
  }

  return [
    {
      header: intl.formatMessage({ id: 'form.name' }),
      sort: 'name',
      cell: ({ id, name }) => <TextLink to={pathTo('scenario', { id })}>{name}</TextLink>,
    },
    {
      header: intl.formatMessage({ id: 'scenario.severities' }),
      cell: ({ severities }) => (
        <ButtonRow>
          {severities.length === 0 && intl.formatMessage({ id: 'scenario.severities.none' })}
          {severities.map((severity) => (
            <SeverityBadge key={severity} severity={severity} />
          ))}
        </ButtonRow>
      ),
    },
    {
      header: intl.formatMessage({ id: 'sites.title' }),
      cell: ({ siteIds }) => <SiteLimitText siteIds={siteIds} />,
    },
    { header: intl.formatMessage({ id: 'scenario.who' }), cell: recipientsOf },
    {
      header: intl.formatMessage({ id: 'scenario.quiet' }),
      cell: ({ quietHours }) => (quietHours ? `${quietHours.from}–${quietHours.to}` : NO_VALUE),
    },
    {
      header: intl.formatMessage({ id: 'delivery.state' }),
      cell: ({ active }) => <ActiveBadge isActive={active} />,
    },
  ];
}
