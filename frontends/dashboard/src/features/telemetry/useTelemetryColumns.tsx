import type { TelemetryEntry } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { CellDetail, type DataColumn, TextLink } from '@valvur/ui';
import { FormattedMessage, useIntl } from 'react-intl';
import { NO_VALUE, useReadingFormat } from '../readings/reading-format.ts';
import { TestBadge } from '../readings/TestBadge.tsx';
import { pathToSeries } from '../sensors/series-link.ts';
import { RejectedBadge } from './RejectedBadge.tsx';

export function useTelemetryColumns(): DataColumn<TelemetryEntry>[] {
  const intl = useIntl();
  const format = useReadingFormat();
  const pathTo = usePathTo();
  return [
    {
      header: intl.formatMessage({ id: 'telemetry.time' }),
      cell: ({ at }) => (
        <time dateTime={at}>{intl.formatDate(at, { dateStyle: 'medium', timeStyle: 'medium' })}</time>
      ),
    },
    {
      header: intl.formatMessage({ id: 'sensor.gateway' }),
      cell: ({ gatewayId, gatewayName }) => (
        <TextLink to={pathTo('gateway', { id: gatewayId })}>{gatewayName}</TextLink>
      ),
    },
    {
      header: intl.formatMessage({ id: 'telemetry.device' }),
      cell: ({ sensorId, sensorName, kind, category }) => (
        <>
          {sensorId && sensorName ? (
            <TextLink to={pathToSeries(pathTo, { sensorId, kind: kind ?? '' })}>{sensorName}</TextLink>
          ) : (
            (sensorName ?? NO_VALUE)
          )}
          {category && <CellDetail>{format.category(category)}</CellDetail>}
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'telemetry.kind' }),
      cell: ({ kind }) => (kind === null ? NO_VALUE : format.label(kind)),
    },
    {
      header: intl.formatMessage({ id: 'telemetry.value' }),
      align: 'end',
      cell: ({ kind, value }) => (kind === null || value === null ? NO_VALUE : format.exact(kind, value)),
    },
    {
      header: intl.formatMessage({ id: 'telemetry.action' }),
      cell: ({ action }) =>
        action === 'test' ? <TestBadge /> : <FormattedMessage id="telemetry.action.report" />,
    },
    {
      header: intl.formatMessage({ id: 'telemetry.status' }),
      cell: ({ status, reason }) => (
        <>
          {status === 'rejected' ? <RejectedBadge /> : <FormattedMessage id="telemetry.status.accepted" />}
          {reason && (
            <CellDetail>
              <FormattedMessage id={`rejection.${reason}`} />
            </CellDetail>
          )}
        </>
      ),
    },
  ];
}
