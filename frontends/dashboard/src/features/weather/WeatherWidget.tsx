import { type Site, weatherRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { Card, Section, Select } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useAllSites } from '../sites/site-queries.ts';
import { Conditions } from './Conditions.tsx';
import { NoWeather } from './NoWeather.tsx';
import styles from './Weather.module.css';

const HEIGHT = '12rem';

/** The server caches it. A site's new coordinates reach devices a moment after their event. */
const POLL_MS = 60_000;

/** The weather at the given site. Without one it offers them all, starting at the first that is on the map. */
export function WeatherWidget({ siteId }: { siteId: string | undefined }): ReactNode {
  const intl = useIntl();
  const sites = useAllSites();
  const [chosenId, setChosenId] = useState<string>();
  const offered = sites.data?.filter(({ id }) => !siteId || id === siteId) ?? [];
  const site =
    offered.find(({ id }) => id === chosenId) ?? offered.find(({ coordinates }) => coordinates) ?? offered[0];

  const chooser = offered.length > 1 && site && (
    <Select
      label={intl.formatMessage({ id: 'weather.site' })}
      isLabelHidden
      options={offered.map(({ id, name }) => ({ id, label: name }))}
      value={site.id}
      onChange={setChosenId}
    />
  );

  return (
    <Section title={intl.formatMessage({ id: 'weather.title' })}>
      <Loaded query={sites} height={HEIGHT}>
        {() =>
          site ? (
            <SiteWeather site={site} chooser={chooser} />
          ) : (
            <Card>
              <NoWeather reason="no_site" />
            </Card>
          )
        }
      </Loaded>
    </Section>
  );
}

function SiteWeather({ site, chooser }: { site: Site; chooser: ReactNode }): ReactNode {
  const weather = useResource(
    weatherRoutes.getWeather,
    { query: { siteId: site.id } },
    { changedBy: ['identity.site.'], pollMs: POLL_MS },
  );
  const isOff = weather.data?.state === 'not_configured';

  return (
    <Card>
      {!isOff && <div className={styles.place}>{chooser || site.name}</div>}
      <Loaded query={weather} height={HEIGHT}>
        {({ state, current }) =>
          current ? (
            <Conditions weather={current} timeZone={site.timeZone} />
          ) : (
            <NoWeather reason={state === 'ready' ? 'unavailable' : state} />
          )
        }
      </Loaded>
    </Card>
  );
}
