import type { AuditEntry } from '@valvur/contracts';
import { actorInWords, eventInWords, targetInWords } from '@valvur/sdk/panel';
import type { DataColumn } from '@valvur/ui';
import { useIntl } from 'react-intl';
import { NO_VALUE } from '../readings/reading-format.ts';

export function useAuditColumns(): DataColumn<AuditEntry>[] {
  const intl = useIntl();
  return [
    { header: intl.formatMessage({ id: 'audit.what' }), cell: ({ type }) => eventInWords(intl, type) },
    {
      header: intl.formatMessage({ id: 'audit.target' }),
      cell: (entry) => targetInWords(intl, entry) || NO_VALUE,
    },
    { header: intl.formatMessage({ id: 'audit.who' }), cell: ({ actor }) => actorInWords(intl, actor) },
    {
      header: intl.formatMessage({ id: 'telemetry.time' }),
      align: 'end',
      cell: ({ time }) => intl.formatDate(time, { dateStyle: 'medium', timeStyle: 'medium' }),
    },
  ];
}
