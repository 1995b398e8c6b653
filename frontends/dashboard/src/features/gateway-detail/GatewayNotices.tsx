import { type Gateway, silenceLimitSeconds } from '@valvur/contracts';
import { formatDuration, Notice, useNow } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { ProblemText } from '../gateway-setup/ProblemText.tsx';
import { isRefused, standingProblemOf } from './gateway-health.ts';

/** Why a gateway's data is not getting through, if it is not. */
export function GatewayNotices({ gateway }: { gateway: Gateway }): ReactNode {
  const { status, presence, throttled, refusedUntil } = gateway;
  const intl = useIntl();
  const now = useNow();
  const problem = standingProblemOf(gateway, now);

  if (status !== 'active') {
    return (
      <Notice>
        <FormattedMessage id={`gateway.notice.${status}`} />
      </Notice>
    );
  }
  if (problem) {
    return (
      <Notice tone="warning">
        <ProblemText problem={problem} />{' '}
        {refusedUntil && isRefused(gateway, now) && (
          <FormattedMessage
            id="gateway.notice.refusedUntil"
            values={{ time: intl.formatTime(refusedUntil, { timeStyle: 'medium' }) }}
          />
        )}
      </Notice>
    );
  }
  if (presence === 'not_reporting') {
    const limit = formatDuration(intl, silenceLimitSeconds(gateway.expectedIntervalSeconds) * 1000);
    return (
      <Notice tone="warning">
        <FormattedMessage id="gateway.notice.notReporting" values={{ limit }} />
      </Notice>
    );
  }
  return (
    throttled && (
      <Notice tone="warning">
        <FormattedMessage id="gateway.notice.throttled" />
      </Notice>
    )
  );
}
