import { type Coverage, insightRoutes } from '@valvur/contracts';
import { type Freshness, useCan, usePathTo, useResource } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { Row } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { MessageId } from '../../locale/messages.ts';
import { periodText, targetText } from '../maintenance/window-text.ts';
import { AutomationsPage } from '../rules/AutomationsPage.tsx';
import { pathToNewRule } from '../rules/rule-links.ts';
import { weeklyText } from '../rules/weekly-text.ts';
import styles from './Coverage.module.css';
import { GapSection } from './GapSection.tsx';

const FRESHNESS: Freshness = {
  changedBy: ['alerts.rule.', 'alerts.maintenance', 'notifications.scenario.'],
  pollMs: 60_000,
};

export function CoveragePage(): ReactNode {
  const intl = useIntl();
  const query = useResource(insightRoutes.getCoverage, {}, FRESHNESS);
  return (
    <AutomationsPage
      title={intl.formatMessage({ id: 'coverage.title' })}
      description={intl.formatMessage({ id: 'coverage.description' })}
    >
      <Loaded query={query} height="24rem">
        {(coverage) => <Gaps {...coverage} />}
      </Loaded>
    </AutomationsPage>
  );
}

function Gaps(coverage: Coverage): ReactNode {
  const { unwatchedSensors, unwatchedSensorCount, unheardRules, onCallGaps, openWindows } = coverage;
  const intl = useIntl();
  const pathTo = usePathTo();
  const mayWrite = useCan('rules:write');
  const mayManage = useCan('notifications:manage');

  /** Makes a row the link to its remedy, for those who may apply it. */
  function remedy(isAllowed: boolean, to: string, id: MessageId): { to?: string; value?: ReactNode } {
    return isAllowed
      ? { to, value: <span className={styles.remedy}>{intl.formatMessage({ id })}</span> }
      : {};
  }

  return (
    <>
      <GapSection subject="rules" count={unheardRules.length}>
        {unheardRules.map(({ id, name }) => (
          <Row key={id} title={name} {...remedy(mayWrite, pathTo('rule', { id }), 'deed.add')} />
        ))}
      </GapSection>
      <GapSection subject="windows" count={openWindows.length}>
        {openWindows.map((window) => (
          <Row
            key={window.id}
            title={window.name}
            detail={`${targetText(intl, window)} · ${periodText(intl, window)}`}
            {...remedy(mayWrite, pathTo('maintenance'), 'coverage.toMaintenance')}
          />
        ))}
      </GapSection>
      <GapSection subject="hours" count={onCallGaps.length}>
        {onCallGaps.map(({ siteId, siteName, timeZone, hours }) => (
          <Row
            key={siteId}
            title={siteName ?? intl.formatMessage({ id: 'coverage.noSite' })}
            detail={
              <span className={styles.hours}>
                {`${hours.map((window) => weeklyText(intl, window)).join('; ')} (${timeZone})`}
              </span>
            }
            {...remedy(mayManage, pathTo('scenarios'), 'coverage.toScenarios')}
          />
        ))}
      </GapSection>
      <GapSection subject="sensors" count={unwatchedSensorCount}>
        {unwatchedSensors.map(({ id, name, gatewayName }) => (
          <Row
            key={id}
            title={name}
            detail={gatewayName}
            {...remedy(mayWrite, pathToNewRule(pathTo, { sensorId: id }), 'rule.add')}
          />
        ))}
      </GapSection>
    </>
  );
}
