import { ComboBox } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useAllSites } from '../sites/site-queries.ts';

interface SiteFilterProps {
  value: string | undefined;
  onChange: (siteId: string | undefined) => void;
  showsLabel?: boolean;
}

/** Narrows a page to one site. A company without sites is not asked. */
export function SiteFilter({ value, onChange, showsLabel }: SiteFilterProps): ReactNode {
  const intl = useIntl();
  const sites = useAllSites();
  const options = sites.data?.map(({ id, name }) => ({ id, label: name })) ?? [];
  if (options.length === 0 && !value) return null;
  // An address may name a site that is gone, and the filter in force must still show.
  const unknown = { id: value ?? '', label: intl.formatMessage({ id: 'siteFilter.unknown' }) };

  return (
    <ComboBox
      label={intl.formatMessage({ id: 'siteFilter.label' })}
      isLabelHidden={!showsLabel}
      placeholder={intl.formatMessage({ id: 'siteFilter.all' })}
      options={options}
      value={value && !sites.isPending ? (options.find(({ id }) => id === value) ?? unknown) : undefined}
      onChange={(option) => onChange(option?.id)}
      isLoading={sites.isPending}
    />
  );
}
