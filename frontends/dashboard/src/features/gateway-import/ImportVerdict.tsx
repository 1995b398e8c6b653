import type { ImportError, ImportResult } from '@valvur/contracts';
import { Notice } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

interface ImportVerdictProps {
  fileName: string;
  result: ImportResult;
  /** The errors that only a change to the file clears. */
  toCorrect: ImportError[];
}

/** Whether a checked file can be imported, and what of it would be left out. */
export function ImportVerdict({ fileName, result, toCorrect }: ImportVerdictProps): ReactNode {
  const { rows, errors, ignoredColumns } = result;
  const intl = useIntl();
  const faultyRows = new Set(toCorrect.map(({ row }) => row)).size;
  return (
    <>
      {faultyRows > 0 && (
        <Notice tone="danger">
          <FormattedMessage id="import.faulty" values={{ file: fileName, count: faultyRows }} />
        </Notice>
      )}
      {errors.length === 0 && (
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
