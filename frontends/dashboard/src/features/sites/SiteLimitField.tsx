import type { Site, SiteLimit } from '@valvur/contracts';
import { Loaded } from '@valvur/sdk/panel';
import { Checkbox, CheckboxGroup, matchesSearch, SearchField } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useAllSites } from './site-queries.ts';

/** More than these no longer fit a dialog. */
const MOST_WITHOUT_SEARCH = 12;

interface SiteLimitFieldProps {
  /** Empty while a limit is asked for and no site is ticked. */
  value: SiteLimit;
  onChange: (siteIds: SiteLimit) => void;
  description: string;
  error: string | undefined;
}

/** Every site, or only the ticked ones. */
export function SiteLimitField({ value, onChange, description, error }: SiteLimitFieldProps): ReactNode {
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
          {(sites) => <SiteChoices sites={sites} value={value} error={error} onChange={onChange} />}
        </Loaded>
      )}
    </>
  );
}

interface SiteChoicesProps extends Pick<SiteLimitFieldProps, 'onChange' | 'error'> {
  sites: Site[];
  value: string[];
}

/** A search never hides a ticked site, so all that will be saved stays in the list. */
function SiteChoices({ sites, value, error, onChange }: SiteChoicesProps): ReactNode {
  const intl = useIntl();
  const [search, setSearch] = useState<string>();
  const shown = sites.filter(({ id, name }) => !search || value.includes(id) || matchesSearch(name, search));
  return (
    <>
      {sites.length > MOST_WITHOUT_SEARCH && (
        <SearchField label={intl.formatMessage({ id: 'sites.search' })} value={search} onChange={setSearch} />
      )}
      <CheckboxGroup
        label={intl.formatMessage({ id: 'sites.title' })}
        options={shown.map(({ id, name }) => ({ id, label: name }))}
        value={value}
        error={error}
        onChange={onChange}
      />
    </>
  );
}
