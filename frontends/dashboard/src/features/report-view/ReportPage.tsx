import { Id, type Report, type ReportPeriod, reportRoutes } from '@valvur/contracts';
import { useCan, usePathTo, useResource } from '@valvur/sdk';
import { freshData, RecordFallback } from '@valvur/sdk/panel';
import { Button, ButtonRow, Card, EmptyState, Page } from '@valvur/ui';
import { Unplug } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useNavigate, useParams, useSearchParams } from 'react-router';
import { REPORT_FRESHNESS } from '../reports/report-freshness.ts';
import { describeType } from '../reports/report-types.ts';
import { hasLostItsSensors } from '../reports/report-words.ts';
import { useReportActions } from '../reports/useReportActions.tsx';
import { PeriodForm } from './PeriodForm.tsx';
import { RunList } from './RunList.tsx';
import { RunOutcome } from './RunOutcome.tsx';
import { isGone } from './useReportRun.ts';

export function ReportPage(): ReactNode {
  const { id = '' } = useParams();
  return <SavedReport key={id} id={id} />;
}

function SavedReport({ id }: { id: string }): ReactNode {
  const intl = useIntl();
  const navigate = useNavigate();
  const parent = { to: usePathTo()('reports'), label: intl.formatMessage({ id: 'reports.title' }) };
  const query = useResource(reportRoutes.getReport, { params: { id } }, REPORT_FRESHNESS);
  const report = isGone(query.error) ? undefined : freshData(query);
  const { actionsOf, dialog } = useReportActions(() => void navigate(parent.to, { replace: true }));

  return (
    <>
      {report ? (
        <Page
          title={report.name}
          description={describeType(intl, report.type).label}
          parent={parent}
          actions={
            <ButtonRow>
              {actionsOf(report).map(({ label, icon, onAction }) => (
                <Button key={label} icon={icon} onPress={onAction}>
                  {label}
                </Button>
              ))}
            </ButtonRow>
          }
        >
          <ChosenRun report={report} />
          <RunList reportId={id} />
        </Page>
      ) : (
        <RecordFallback title={parent.label} parent={parent} query={query} />
      )}
      {dialog}
    </>
  );
}

/** The run in `?run=`, or else a new one. */
function ChosenRun({ report }: { report: Report }): ReactNode {
  const [address, setAddress] = useSearchParams();
  const runId = Id.safeParse(address.get('run')).data;
  const [trial, setTrial] = useState<{ period: ReportPeriod | undefined; attempt: number }>({
    period: undefined,
    attempt: 0,
  });
  const canRun = !hasLostItsSensors(report);

  function run(period: ReportPeriod | undefined): void {
    setTrial({ period, attempt: trial.attempt + 1 });
    if (address.has('run')) setAddress({});
  }

  return (
    <>
      {canRun && <PeriodForm report={report} onRun={run} />}
      {canRun || runId ? (
        <RunOutcome
          wish={runId ? { runId } : { reportId: report.id, ...trial }}
          onRunAgain={() => run(trial.period)}
        />
      ) : (
        <NoSensorsLeft />
      )}
    </>
  );
}

function NoSensorsLeft(): ReactNode {
  const intl = useIntl();
  const canWrite = useCan('reports:write');
  return (
    <Card>
      <EmptyState
        icon={Unplug}
        tone="warning"
        title={intl.formatMessage({ id: 'report.noSensors.title' })}
        description={intl.formatMessage({ id: canWrite ? 'report.noSensors.edit' : 'report.noSensors.ask' })}
      />
    </Card>
  );
}
