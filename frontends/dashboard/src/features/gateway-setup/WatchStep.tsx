import { gatewayMessageRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { ErrorNotice } from '@valvur/sdk/panel';
import { Button, FormActions, FormCard, Notice, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useHasPassed } from '../../loading/useHasPassed.ts';
import { MessageLog } from '../gateway-messages/MessageLog.tsx';
import { Rejections } from '../gateway-messages/Rejections.tsx';
import { useGateway } from '../gateways/gateway-queries.ts';
import { GatewaySensors } from '../sensors/GatewaySensors.tsx';
import { LikelyCauses } from './LikelyCauses.tsx';
import { LoopbackNotice } from './LoopbackNotice.tsx';
import { Milestones } from './Milestones.tsx';
import { ProblemText } from './ProblemText.tsx';
import { type IssuedCredentials, progressOf } from './progress.ts';
import styles from './Setup.module.css';

const POLL_MS = 1000;
const ENTRIES_READ = 50;

/** A Tasmota device takes about this long to restart and connect. */
const PATIENCE_MS = 15_000;

interface WatchStepProps {
  issued: IssuedCredentials;
  onBack: () => void;
  onDone: () => void;
}

/** Follows a device from its first attempt to its first readings, and explains whatever stops it. */
export function WatchStep({ issued, onBack, onDone }: WatchStepProps): ReactNode {
  const intl = useIntl();
  const gatewayId = issued.gateway.id;
  const current = useGateway(gatewayId, POLL_MS);
  const log = useResource(
    gatewayMessageRoutes.listGatewayMessages,
    { query: { gatewayId, limit: ENTRIES_READ } },
    { pollMs: POLL_MS },
  );
  const gateway = current.data ?? issued.gateway;
  const progress = progressOf(issued.at, gateway.lastProblem, log.data?.items ?? []);
  const isOverdue = useHasPassed(PATIENCE_MS);

  return (
    <>
      <FormCard>
        <Milestones progress={progress} />
        {progress.problem && (
          <Notice tone="danger">
            <ProblemText problem={progress.problem} />
          </Notice>
        )}
        <div className={styles.live} aria-live="polite">
          {isOverdue && !progress.hasConnected && !progress.problem && (
            <>
              <h2>
                <FormattedMessage id="watch.silent" />
              </h2>
              <LikelyCauses mqtt={issued.gateway.mqtt} />
              <LoopbackNotice />
            </>
          )}
        </div>
        <ErrorNotice error={current.error ?? log.error} />
        <FormActions>
          <Button onPress={onBack}>
            <FormattedMessage id="watch.back" />
          </Button>
          <Button variant={progress.hasSentReadings ? 'primary' : 'secondary'} onPress={onDone}>
            <FormattedMessage id="credentials.done" />
          </Button>
        </FormActions>
      </FormCard>
      {progress.hasSentReadings && <GatewaySensors gateway={gateway} />}
      {progress.hasSentMessage && (
        <>
          <Rejections gatewayId={gatewayId} />
          <Section title={intl.formatMessage({ id: 'messages.title' })}>
            <MessageLog gatewayId={gatewayId} />
          </Section>
        </>
      )}
    </>
  );
}
