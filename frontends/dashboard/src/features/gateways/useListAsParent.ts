import { usePathTo } from '@valvur/sdk';
import { useIntl } from 'react-intl';

/** The way back to the list, for a page's `parent`. */
export function useListAsParent(): { to: string; label: string } {
  const intl = useIntl();
  const pathTo = usePathTo();
  return { to: pathTo('gateways'), label: intl.formatMessage({ id: 'gateways.title' }) };
}
