import { catalogueRoutes, OfficeCountry } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

/** Shows while the prices or a seller are still the shipped samples. */
export function SampleNotice(): ReactNode {
  const intl = useIntl();
  const prices = useResource(catalogueRoutes.getPublicPrices, {}).data;
  const settings = useResource(catalogueRoutes.getBillingSettings, {}).data;
  const sellers = OfficeCountry.options.filter((office) => settings?.sellers[office].sample);
  const parts = [
    ...(prices?.sample ? [intl.formatMessage({ id: 'prices.title' })] : []),
    ...sellers.map((office) => intl.formatMessage({ id: `sellers.seller.${office}` })),
  ];
  if (parts.length === 0) return null;
  return (
    <Notice tone="warning">
      {intl.formatMessage({ id: 'sellers.samples' }, { parts: intl.formatList(parts) })}
    </Notice>
  );
}
