import { reportRoutes } from '@valvur/contracts';
import { usePathTo, useResource } from '@valvur/sdk';
import { freshData, RecordFallback } from '@valvur/sdk/panel';
import { Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useParams } from 'react-router';
import { restricted } from '../../access/restricted.tsx';
import { ReportForm } from './ReportForm.tsx';

/** Edits the report in the address, or adds one if there is none. */
export const ReportEditorPage = restricted('reports:write', 'reports.title', ReportEditor);

function ReportEditor(): ReactNode {
  const intl = useIntl();
  const { id } = useParams();
  const parent = { to: usePathTo()('reports'), label: intl.formatMessage({ id: 'reports.title' }) };
  if (id) return <SavedReport key={id} id={id} parent={parent} />;
  return (
    <Page title={intl.formatMessage({ id: 'report.add' })} parent={parent}>
      <ReportForm />
    </Page>
  );
}

function SavedReport({ id, parent }: { id: string; parent: { to: string; label: string } }): ReactNode {
  const title = useIntl().formatMessage({ id: 'report.edit' });
  const query = useResource(reportRoutes.getReport, { params: { id } });
  const saved = freshData(query);
  if (!saved) return <RecordFallback title={title} parent={parent} query={query} />;
  return (
    <Page title={title} parent={parent}>
      <ReportForm saved={saved} />
    </Page>
  );
}
