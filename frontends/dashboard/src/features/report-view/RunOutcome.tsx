import { LoadFailure } from '@valvur/sdk/panel';
import { Button, Card, EmptyState, FailedState, Notice, ProgressBar } from '@valvur/ui';
import { FileClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { timeInZone } from '../reports/report-words.ts';
import { DocumentView } from './document/DocumentView.tsx';
import { DownloadButtons } from './DownloadButtons.tsx';
import styles from './ReportPage.module.css';
import { isGone, type RunWish, useReportRun } from './useReportRun.ts';

/** A run in each of its states: under way, failed, no longer kept, or done. */
export function RunOutcome({ wish, onRunAgain }: { wish: RunWish; onRunAgain: () => void }): ReactNode {
  const intl = useIntl();
  const { run, document, error, retry } = useReportRun(wish);
  const isEarlier = 'runId' in wish;

  if (run && document) {
    return (
      <>
        {isEarlier && (
          <Notice icon={FileClock}>
            <FormattedMessage
              id="run.earlier"
              values={{ time: timeInZone(intl, document.madeAt, document.timeZone) }}
            />
          </Notice>
        )}
        <DocumentView
          key={run.id}
          document={document}
          actions={<DownloadButtons runId={run.id} document={document} />}
        />
      </>
    );
  }

  function standIn(): ReactNode {
    if (isEarlier && isGone(error)) {
      return (
        <EmptyState
          icon={FileClock}
          title={intl.formatMessage({ id: 'run.gone.title' })}
          description={intl.formatMessage({ id: 'run.gone.description' })}
          action={
            <Button onPress={onRunAgain}>
              <FormattedMessage id="run.start" />
            </Button>
          }
        />
      );
    }
    if (error) return <LoadFailure error={error} onRetry={retry} />;
    if (run?.state === 'failed') {
      return (
        <FailedState
          title={intl.formatMessage({ id: 'run.failed' })}
          description={intl.formatMessage({ id: `run.failure.${run.failure ?? 'internal_error'}` })}
          onRetry={onRunAgain}
        />
      );
    }
    return (
      <div className={styles.progress}>
        <ProgressBar
          label={intl.formatMessage({
            id: run?.state === 'queued' ? 'run.state.queued' : 'run.state.running',
          })}
          value={run?.progress ?? 0}
        />
      </div>
    );
  }
  return <Card>{standIn()}</Card>;
}
