import { FailedState } from '@valvur/ui';
import { type ReactNode, useEffect } from 'react';
import { useIntl } from 'react-intl';
import { isRouteErrorResponse, useRouteError } from 'react-router';
import { NotFoundPage } from './NotFoundPage.tsx';

/** Stands in for a page that could not be loaded or that crashed. */
export function RouteError(): ReactNode {
  const intl = useIntl();
  const error = useRouteError();
  const isNotFound = isRouteErrorResponse(error) && error.status === 404;

  useEffect(() => {
    if (!isNotFound) console.error(error);
  }, [error, isNotFound]);

  if (isNotFound) return <NotFoundPage />;
  return (
    <FailedState
      title={intl.formatMessage({ id: 'failure.title' })}
      description={intl.formatMessage({ id: 'failure.description' })}
      onRetry={() => location.reload()}
    />
  );
}
