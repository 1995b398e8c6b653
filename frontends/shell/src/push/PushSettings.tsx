import { pushRoutes } from '@valvur/contracts';
import { useCan, useCommand } from '@valvur/sdk';
import { Button, showToast } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Row, RowFailure } from '../settings/Row.tsx';
import { usePushState, usePushSwitch, useResentSubscription } from './hooks.ts';

/** The settings' rows for push messages in this browser. */
export function PushSettings(): ReactNode {
  const intl = useIntl();
  const { data, isError } = usePushState();
  const change = usePushSwitch();
  const resent = useResentSubscription();
  const mayTest = useCan('alarms:read');
  // A browser that forbids storage to the site refuses even to say whether it has a worker.
  const state = isError ? 'unsupported' : data;
  const isOn = state === 'on';

  return (
    <>
      <Row
        title={intl.formatMessage({ id: 'push.title' })}
        detail={intl.formatMessage({ id: state ? `push.state.${state}` : 'ui.loading' })}
      >
        {(isOn || state === 'off') && (
          <Button isPending={change.isPending} onPress={() => change.mutate(isOn ? 'off' : 'on')}>
            <FormattedMessage id={isOn ? 'push.turnOff' : 'push.turnOn'} />
          </Button>
        )}
      </Row>
      <RowFailure error={change.error ?? (isOn ? resent.error : null)} />
      {isOn && mayTest && <PushTest />}
    </>
  );
}

function PushTest(): ReactNode {
  const intl = useIntl();
  const test = useCommand(pushRoutes.testPush);

  function report({ browsers }: { browsers: number }): void {
    const message = intl.formatMessage({ id: 'push.test.sent' }, { browsers });
    showToast({ message, type: browsers > 0 ? 'success' : 'warning' });
  }

  return (
    <>
      <Row
        title={intl.formatMessage({ id: 'push.test.title' })}
        detail={intl.formatMessage({ id: 'push.test.detail' })}
      >
        <Button isPending={test.isPending} onPress={() => test.mutate({}, { onSuccess: report })}>
          <FormattedMessage id="push.test.action" />
        </Button>
      </Row>
      <RowFailure error={test.error} />
    </>
  );
}
