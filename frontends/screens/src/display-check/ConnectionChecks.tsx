import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { Badge, Button, ButtonRow, Card, formatDuration, Section } from '@valvur/ui';
import { Check, LoaderCircle, RefreshCw, TriangleAlert, Volume2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, type IntlShape, useIntl } from 'react-intl';
import { useBeeper } from '../device/useBeeper.ts';
import { useWakeLock } from '../device/useWakeLock.ts';
import styles from './DisplayCheck.module.css';
import { type HttpAnswer, probeHttp, probeWebSocket } from './probes.ts';

const CLOCK_TOLERANCE_MS = 5000;

const VERDICTS = {
  waiting: { tone: 'neutral', icon: LoaderCircle },
  passed: { tone: 'neutral', icon: Check },
  caution: { tone: 'warning', icon: TriangleAlert },
  failed: { tone: 'danger', icon: X },
} as const;

const WAKE_LOCK_VERDICTS = {
  waiting: 'waiting',
  held: 'passed',
  refused: 'caution',
  unsupported: 'caution',
} as const;

interface Finding {
  verdict: keyof typeof VERDICTS;
  text?: string;
}

/** Tries, from this browser and network, each thing that a wall screen relies on. */
export function ConnectionChecks(): ReactNode {
  const intl = useIntl();
  const http = useQuery({ queryKey: ['display-check', 'http'], queryFn: probeHttp, gcTime: 0 });
  const socket = useQuery({ queryKey: ['display-check', 'socket'], queryFn: probeWebSocket, gcTime: 0 });
  const wakeLock = useWakeLock(true);
  const sound = useBeeper();

  function findingOf(topic: 'http' | 'socket', probe: UseQueryResult, ms: number | undefined): Finding {
    if (probe.isFetching) return { verdict: 'waiting' };
    if (probe.isError)
      return { verdict: 'failed', text: intl.formatMessage({ id: `check.${topic}.failed` }) };
    return { verdict: 'passed', text: intl.formatMessage({ id: 'check.answered' }, { ms }) };
  }

  return (
    <Section title={<FormattedMessage id="check.connection" />}>
      <Card>
        <dl className={styles.findings}>
          <FindingRow topic="http" {...findingOf('http', http, http.data?.roundTripMs)} />
          <FindingRow topic="socket" {...findingOf('socket', socket, socket.data)} />
          <FindingRow topic="drift" {...clockFinding(intl, http)} />
          <FindingRow
            topic="awake"
            verdict={WAKE_LOCK_VERDICTS[wakeLock]}
            text={wakeLock === 'waiting' ? undefined : intl.formatMessage({ id: `check.awake.${wakeLock}` })}
          />
          <FindingRow
            topic="sound"
            verdict={sound.status === 'ready' ? 'passed' : 'caution'}
            text={intl.formatMessage({ id: `check.sound.${sound.status}` })}
          />
        </dl>
      </Card>
      <ButtonRow>
        <Button icon={RefreshCw} onPress={() => void Promise.all([http.refetch(), socket.refetch()])}>
          <FormattedMessage id="check.again" />
        </Button>
        <Button icon={Volume2} isDisabled={sound.status === 'unsupported'} onPress={sound.beep}>
          <FormattedMessage id="check.play" />
        </Button>
      </ButtonRow>
    </Section>
  );
}

function clockFinding(intl: IntlShape, http: UseQueryResult<HttpAnswer>): Finding {
  if (http.isFetching) return { verdict: 'waiting' };
  const aheadMs = http.isError ? undefined : http.data?.clockAheadMs;
  if (aheadMs === undefined) {
    return { verdict: 'caution', text: intl.formatMessage({ id: 'check.drift.unknown' }) };
  }
  if (Math.abs(aheadMs) <= CLOCK_TOLERANCE_MS) {
    return { verdict: 'passed', text: intl.formatMessage({ id: 'check.drift.none' }) };
  }
  const id = aheadMs > 0 ? 'check.drift.ahead' : 'check.drift.behind';
  const duration = formatDuration(intl, Math.abs(aheadMs));
  return { verdict: 'caution', text: intl.formatMessage({ id }, { duration }) };
}

interface FindingRowProps extends Finding {
  topic: 'http' | 'socket' | 'drift' | 'awake' | 'sound';
}

function FindingRow({ topic, verdict, text }: FindingRowProps): ReactNode {
  return (
    <div>
      <dt>
        <FormattedMessage id={`check.${topic}.title`} />
      </dt>
      <dd>
        <Badge {...VERDICTS[verdict]}>
          <FormattedMessage id={`check.verdict.${verdict}`} />
        </Badge>
      </dd>
      <dd className={styles.hint}>{text}</dd>
    </div>
  );
}
