import { SiteFilter as SiteQuery } from '@valvur/contracts';
import { useUser } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { ButtonRow, Page, useTableView } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { AddGatewayButton } from '../gateways/AddGatewayButton.tsx';
import { SiteFilter } from '../site-filter/SiteFilter.tsx';
import { WeatherWidget } from '../weather/WeatherWidget.tsx';
import { Attention } from './attention/Attention.tsx';
import { Counters } from './Counters.tsx';
import { GetStarted } from './GetStarted.tsx';
import { useFleetSummary } from './overview-queries.ts';
import styles from './OverviewPage.module.css';
import { GatewaysWidget } from './widgets/GatewaysWidget.tsx';
import { InfoCard } from './widgets/InfoCard.tsx';
import { LatestSensors } from './widgets/LatestSensors.tsx';
import { MessagesWidget } from './widgets/MessagesWidget.tsx';
import { NotificationsWidget } from './widgets/NotificationsWidget.tsx';
import { RulesWidget } from './widgets/RulesWidget.tsx';
import { TelemetryWidget } from './widgets/TelemetryWidget.tsx';

/** Everything here is a summary or a few rows, so a fleet of thousands costs no more than a handful. */
export function OverviewPage(): ReactNode {
  const intl = useIntl();
  const name = useUser()?.name;
  const { values: site, change } = useTableView(SiteQuery.shape);
  const fleet = useFleetSummary(site);
  const isNewCompany = !site.siteId && fleet.data?.gateways.total === 0;

  return (
    <Page
      title={intl.formatMessage({ id: 'overview.title' })}
      description={intl.formatMessage({ id: name ? 'overview.welcome.named' : 'overview.welcome' }, { name })}
      actions={
        !isNewCompany && (
          <ButtonRow>
            <div className={styles.site}>
              <SiteFilter value={site.siteId} onChange={(siteId) => change({ siteId })} />
            </div>
            <AddGatewayButton />
          </ButtonRow>
        )
      }
    >
      {!isNewCompany && <Attention site={site} fleet={fleet.data} />}
      <Loaded query={fleet} height="5.75rem">
        {(summary) => (
          <>
            <Counters site={site} fleet={summary} />
            {!site.siteId && <GetStarted fleet={summary} />}
          </>
        )}
      </Loaded>
      {/* Without the summary it is not known whether there is a fleet, but its failure hides nothing else. */}
      {(fleet.isFetched || site.siteId) && (
        <>
          {!isNewCompany && <LatestSensors site={site} />}
          <div className={styles.widgets}>
            {!isNewCompany && (
              <>
                <MessagesWidget site={site} />
                <TelemetryWidget site={site} />
                <RulesWidget site={site} />
                <NotificationsWidget site={site} />
                <GatewaysWidget site={site} />
              </>
            )}
            <WeatherWidget siteId={site.siteId} />
            <InfoCard />
          </div>
        </>
      )}
    </Page>
  );
}
