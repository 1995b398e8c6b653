import type { RouteContract, RouteRequest } from '@valvur/contracts';
import { usePlatform } from '../../index.ts';
import { showToast } from '@valvur/ui';
import { useIntl } from 'react-intl';
import { errorMessageOf } from '../loading/error-message.ts';
import { useAnnounceChange } from './useAnnounceChange.ts';

/** Sends a request straight from a row's menu. There is no form to hold a refusal, so it is a toast too. */
export function useRowCommand<Route extends RouteContract>(
  route: Route,
): (request: RouteRequest<Route>, doneMessage: string) => void {
  const intl = useIntl();
  const { api } = usePlatform();
  const announce = useAnnounceChange();

  return (request, doneMessage) => {
    api.call(route, request).then(
      () => announce(doneMessage),
      (error: Error) =>
        showToast({ type: 'error', message: intl.formatMessage({ id: errorMessageOf(error) }) }),
    );
  };
}
