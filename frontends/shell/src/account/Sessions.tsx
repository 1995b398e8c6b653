import { accountRoutes } from '@valvur/contracts';
import { usePlatform, useWholeList } from '@valvur/sdk';
import { Button, TimeAgo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { Row, RowFailure } from '../settings/Row.tsx';
import { deviceNameOf } from './device-name.ts';

/** The settings' rows for the user's other sessions. */
export function Sessions(): ReactNode {
  const intl = useIntl();
  const { api } = usePlatform();
  const sessions = useWholeList(accountRoutes.listSessions, {}, { pollMs: 30_000 });
  const others = sessions.data?.filter(({ current }) => !current) ?? [];
  const refetch = (): void => void sessions.refetch();
  const endOne = useAuthAction(
    (_auth, id: string) => api.call(accountRoutes.endSession, { params: { id } }),
    refetch,
  );
  const endAll = useAuthAction((auth) => orThrow(auth.signOut({ scope: 'others' })), refetch);

  return (
    <>
      {others.map(({ id, userAgent, address, refreshedAt }) => (
        <Row
          key={id}
          title={deviceNameOf(userAgent) || intl.formatMessage({ id: 'session.unknownDevice' })}
          detail={
            <FormattedMessage
              id="session.detail"
              values={{ address, time: <TimeAgo key="time" at={refreshedAt} /> }}
            />
          }
        >
          <Button
            variant="quiet"
            isPending={endOne.isPending && endOne.variables === id}
            onPress={() => endOne.mutate(id)}
          >
            <FormattedMessage id="session.end" />
          </Button>
        </Row>
      ))}
      {others.length > 1 && (
        <Row
          title={intl.formatMessage({ id: 'session.others' })}
          detail={intl.formatMessage({ id: 'session.others.detail' })}
        >
          <Button isPending={endAll.isPending} onPress={() => endAll.mutate()}>
            <FormattedMessage id="session.endOthers" />
          </Button>
        </Row>
      )}
      <RowFailure error={endOne.error ?? endAll.error ?? sessions.error} />
    </>
  );
}
