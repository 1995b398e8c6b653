import type { SiteWeather } from '@valvur/contracts';
import { useCan, usePathTo } from '@valvur/sdk';
import { LinkButton } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import styles from './Weather.module.css';

type Reason = Exclude<SiteWeather['state'], 'ready'> | 'no_site';

const MARKUP = { code: (text: ReactNode[]): ReactNode => <code>{text}</code> };

/** Why there is no weather, and how to get it. */
export function NoWeather({ reason }: { reason: Reason }): ReactNode {
  const pathTo = usePathTo();
  const canEditSites = useCan('sites:write');
  return (
    <div className={styles.absent}>
      <h3>
        <FormattedMessage id={`weather.${reason}.title`} />
      </h3>
      <p>
        <FormattedMessage id={`weather.${reason}.description`} values={MARKUP} />
      </p>
      {canEditSites && (reason === 'no_site' || reason === 'no_coordinates') && (
        <LinkButton to={pathTo('sites')}>
          <FormattedMessage id="weather.toSites" />
        </LinkButton>
      )}
    </div>
  );
}
