import { type ReportRun, reportRoutes } from '@valvur/contracts';
import { LANGUAGES, useResource } from '@valvur/sdk';
import { ListTable, useListPage, useLocalView } from '@valvur/sdk/panel';
import { Badge, CellDetail, type DataColumn, Section, TextLink } from '@valvur/ui';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { EmptyLine } from '../../lists/EmptyLine.tsx';
import { spanInZone, timeInZone } from '../reports/report-words.ts';

const RUNS_SHOWN = 5;

/** The runs that are still kept, each with a link that opens it as it was. */
export function RunList({ reportId }: { reportId: string }): ReactNode {
  const intl = useIntl();
  const view = useLocalView();
  const request = { params: { id: reportId }, query: { limit: RUNS_SHOWN, cursor: view.cursor } };
  const list = useListPage(useResource(reportRoutes.listReportRuns, request, { pollMs: 30_000 }));
  const title = intl.formatMessage({ id: 'runs.title' });

  const columns: DataColumn<ReportRun, never>[] = [
    {
      header: intl.formatMessage({ id: 'list.time' }),
      cell: ({ id, requestedAt, timeZone, scheduled }) => (
        <>
          <TextLink to={`?run=${id}`}>{timeInZone(intl, requestedAt, timeZone)}</TextLink>
          <CellDetail>
            <FormattedMessage id={scheduled ? 'run.scheduled' : 'run.byHand'} />
          </CellDetail>
        </>
      ),
    },
    { header: intl.formatMessage({ id: 'report.period' }), cell: (run) => spanInZone(intl, run) },
    {
      header: intl.formatMessage({ id: 'run.language' }),
      cell: ({ language }) => LANGUAGES[language].nativeName,
    },
    { header: intl.formatMessage({ id: 'list.result' }), cell: ({ state }) => <RunState state={state} /> },
  ];

  return (
    <Section title={title}>
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<EmptyLine id="runs.empty" />}
      />
    </Section>
  );
}

function RunState({ state }: Pick<ReportRun, 'state'>): ReactNode {
  const words = <FormattedMessage id={`run.state.${state}`} />;
  if (state !== 'failed') return words;
  return (
    <Badge tone="danger" icon={CircleAlert}>
      {words}
    </Badge>
  );
}
