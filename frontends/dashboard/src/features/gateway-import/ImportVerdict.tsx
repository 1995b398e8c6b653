import type { ImportResult } from '@valvur/contracts';
import { Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

/** Whether a checked file can be imported, and what of it would be left out. */
export function ImportVerdict({ fileName, result }: { fileName: string; result: ImportResult }): ReactNode {
  const { rows, errors, ignoredColumns } = result;
  const intl = useIntl();
  const faultyRows = new Set(errors.map(({ row }) => row)).size;
  return (
    <>
      {faultyRows > 0 ? (
        <Notice tone="danger">
          <FormattedMessage id="import.faulty" values={{ file: fileName, count: faultyRows }} />
        </Notice>
      ) : (
        <Notice>
          <FormattedMessage id="import.sound" values={{ file: fileName, count: rows.length }} />
        </Notice>
      )}
      {ignoredColumns.length > 0 && (
        <Notice tone="warning">
          <FormattedMessage id="import.ignored" values={{ columns: intl.formatList(ignoredColumns) }} />
        </Notice>
      )}
    </>
  );
}
