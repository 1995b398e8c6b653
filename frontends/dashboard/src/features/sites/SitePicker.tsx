import { errorMessageOf } from '@valvur/sdk/panel';
import { ComboBox } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useAllSites } from './site-queries.ts';

interface SitePickerProps {
  value: string | undefined;
  onChange: (siteId: string | undefined) => void;
  isRequired: boolean;
  error: string | undefined;
}

/** One of the member's sites. Where it is optional, a company without sites is not asked. */
export function SitePicker({ value, onChange, isRequired, error }: SitePickerProps): ReactNode {
  const intl = useIntl();
  const sites = useAllSites();
  const options = sites.data?.map(({ id, name }) => ({ id, label: name })) ?? [];
  if (!isRequired && !sites.error && options.length === 0) return null;

  return (
    <ComboBox
      label={intl.formatMessage({ id: isRequired ? 'site.title' : 'register.site.optional' })}
      placeholder={intl.formatMessage({ id: isRequired ? 'form.select' : 'register.site.none' })}
      options={options}
      value={options.find(({ id }) => id === value)}
      onChange={(option) => onChange(option?.id)}
      isLoading={sites.isPending}
      error={sites.error ? intl.formatMessage({ id: errorMessageOf(sites.error) }) : error}
    />
  );
}
