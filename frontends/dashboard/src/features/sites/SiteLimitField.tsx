import type { SiteLimit } from '@valvur/contracts';
import { Loaded } from '@valvur/sdk/panel';
import { Checkbox, CheckboxGroup } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useAllSites } from './site-queries.ts';

interface SiteLimitFieldProps {
  /** Empty while a limit is asked for and no site is ticked. */
  value: SiteLimit;
  onChange: (siteIds: SiteLimit) => void;
  description: string;
  error: string | undefined;
}

/** Every site, or only the ticked ones. */
export function SiteLimitField({ value, onChange, description, error }: SiteLimitFieldProps): ReactNode {
  const intl = useIntl();
  const query = useAllSites();
  if (value === null && query.data?.length === 0) return null;

  return (
    <>
      <Checkbox
        description={description}
        isSelected={value !== null}
        onChange={(isLimited) => onChange(isLimited ? [] : null)}
      >
        <FormattedMessage id="siteLimit.enable" />
      </Checkbox>
      {value !== null && (
        <Loaded query={query} height="3rem">
          {(sites) => (
            <CheckboxGroup
              label={intl.formatMessage({ id: 'sites.title' })}
              options={sites.map(({ id, name }) => ({ id, label: name }))}
              value={value}
              error={error}
              onChange={onChange}
            />
          )}
        </Loaded>
      )}
    </>
  );
}
