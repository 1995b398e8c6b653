import type { Report, ReportQuery } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Badge, CellDetail, type DataColumn, TextLink } from '@valvur/ui';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedDate, FormattedMessage, useIntl } from 'react-intl';
import { SiteLimitText } from '../sites/SiteLimitText.tsx';
import { hasLostItsSensors, periodInWords, sourcesInWords, timeInZone } from './report-words.ts';

export function useReportColumns(): DataColumn<Report, ReportQuery['sort']>[] {
  const intl = useIntl();
  const pathTo = usePathTo();
  return [
    {
      header: intl.formatMessage({ id: 'form.name' }),
      sort: 'name',
      cell: ({ id, name }) => <TextLink to={pathTo('report', { id })}>{name}</TextLink>,
    },
    {
      header: intl.formatMessage({ id: 'report.type' }),
      cell: ({ type }) => intl.formatMessage({ id: `report.type.${type}` }),
    },
    { header: intl.formatMessage({ id: 'report.covers' }), cell: (report) => <Sources report={report} /> },
    {
      header: intl.formatMessage({ id: 'report.period' }),
      cell: ({ period }) => periodInWords(intl, period),
    },
    { header: intl.formatMessage({ id: 'report.mail' }), cell: (report) => <Schedule report={report} /> },
    {
      header: intl.formatMessage({ id: 'list.added' }),
      sort: '-createdAt',
      cell: ({ createdAt }) => <FormattedDate value={createdAt} dateStyle="medium" />,
    },
  ];
}

function Sources({ report }: { report: Report }): ReactNode {
  const intl = useIntl();
  if (report.type === 'alarms') return <SiteLimitText siteIds={report.siteIds} />;
  if (hasLostItsSensors(report)) {
    return (
      <Badge tone="warning" icon={Unplug}>
        <FormattedMessage id="report.noSensors.title" />
      </Badge>
    );
  }
  const { gateways, sensors } = sourcesInWords(intl, report.series);
  return (
    <>
      {sensors}
      <CellDetail>{gateways}</CellDetail>
    </>
  );
}

function Schedule({ report: { schedule, nextMailAt, timeZone } }: { report: Report }): ReactNode {
  const intl = useIntl();
  return (
    <>
      <FormattedMessage id={`report.every.${schedule?.every ?? 'never'}`} />
      {nextMailAt && (
        <CellDetail>
          <FormattedMessage id="report.nextMail" values={{ time: timeInZone(intl, nextMailAt, timeZone) }} />
        </CellDetail>
      )}
    </>
  );
}
