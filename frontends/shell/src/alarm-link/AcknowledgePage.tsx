import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type AlarmNote, alarmLinkRoutes } from '@valvur/contracts';
import { usePathTo, usePlatform } from '@valvur/sdk';
import { Button, Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Link, useLocation } from 'react-router';
import { AuthPage } from '../auth/AuthPage.tsx';
import { Failure } from '../auth/Failure.tsx';
import { codeOf } from '../auth/failures.ts';
import { Waiting } from '../auth/Waiting.tsx';
import { AcknowledgeForm } from './AcknowledgeForm.tsx';
import { AlarmFacts } from './AlarmFacts.tsx';
import { AlarmStanding } from './AlarmStanding.tsx';

/** Without a session there is no live connection, and somebody else may take the alarm on meanwhile. */
const POLL_MS = 30_000;

/** Opening it changes nothing, so a mail scanner that follows the link acknowledges nothing. */
export function AcknowledgePage(): ReactNode {
  const token = new URLSearchParams(useLocation().hash.slice(1)).get('token') ?? '';
  // A second push reuses the open window, and what was typed about one alarm must not pass to the next.
  return <LinkedAlarmPage key={token} token={token} />;
}

function LinkedAlarmPage({ token }: { token: string }): ReactNode {
  const { api } = usePlatform();
  const queries = useQueryClient();
  const pathTo = usePathTo();
  const queryKey = [alarmLinkRoutes.previewAlarmLink.path, token];
  const preview = useQuery({
    queryKey,
    queryFn: ({ signal }) => api.call(alarmLinkRoutes.previewAlarmLink, { body: { token } }, signal),
    refetchInterval: ({ state }) => (isDeadLink(state.error) ? false : POLL_MS),
  });
  const acknowledge = useMutation({
    mutationFn: (note: AlarmNote) =>
      api.call(alarmLinkRoutes.acknowledgeByLink, { body: { token, ...note } }),
    onSuccess: async (changed) => {
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, changed);
    },
  });
  const alarm = preview.data;
  const toPanel = (
    <Link to={alarm ? pathTo('alarm', { id: alarm.id }) : pathTo('alarms')}>
      <FormattedMessage id="alarmLink.toPanel" />
    </Link>
  );

  if (isDeadLink(preview.error) || isDeadLink(acknowledge.error)) {
    return (
      <AuthPage title="alarmLink.title" footer={toPanel}>
        <Notice tone="warning">
          <FormattedMessage id="alarmLink.expired" />
        </Notice>
      </AuthPage>
    );
  }
  if (!alarm) {
    return (
      <AuthPage title="alarmLink.title" footer={preview.isError && toPanel}>
        <Waiting error={preview.error} />
        {preview.isError && (
          <Button onPress={() => void preview.refetch()}>
            <FormattedMessage id="failure.retry" />
          </Button>
        )}
      </AuthPage>
    );
  }
  return (
    <AuthPage title="alarmLink.heading" values={{ rule: alarm.ruleName }} footer={toPanel}>
      <AlarmStanding alarm={alarm} />
      {!acknowledge.isError && <Failure error={preview.error} />}
      <AlarmFacts alarm={alarm} />
      {alarm.state === 'firing' && <AcknowledgeForm reader={alarm.reader} action={acknowledge} />}
    </AuthPage>
  );
}

/** A link that a mail program has mangled, or whose alarm was erased, is as useless as an expired one. */
function isDeadLink(error: Error | null): boolean {
  return ['link_expired', 'alarm_not_found', 'invalid_request'].includes(codeOf(error) ?? '');
}
