import { useMutation } from '@tanstack/react-query';
import { useLanguage } from '@valvur/sdk';
import { errorMessageOf } from '@valvur/sdk/panel';
import { Button, saveFile, showToast, useTimeZone } from '@valvur/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './ExportButton.module.css';
import { rowsOf, type Sheet } from './sheet.ts';

interface ExportButtonProps<Item> {
  /** The file's, without its extension. */
  name: string;
  sheet: Sheet<Item>;
  loadAll: () => Promise<readonly Item[]>;
}

/** Saves a table as CSV. The file is whole or not there: a page that fails ends the export. */
export function ExportButton<Item>({ name, sheet, loadAll }: ExportButtonProps<Item>): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const timeZone = useTimeZone();
  const download = useMutation({
    mutationFn: async () => {
      const [{ writeCsv }, items] = await Promise.all([import('./write-csv.ts'), loadAll()]);
      const csv = writeCsv(rowsOf(sheet, items, intl), language, timeZone);
      saveFile(new Blob([csv], { type: 'text/csv' }), `${name}.csv`);
      return items.length;
    },
    onSuccess: (count) => showToast({ message: intl.formatMessage({ id: 'export.done' }, { count }) }),
    onError: (error) =>
      showToast({ type: 'error', message: intl.formatMessage({ id: errorMessageOf(error) }) }),
  });

  return (
    <div className={styles.export}>
      <Button icon={Download} isPending={download.isPending} onPress={() => download.mutate()}>
        <FormattedMessage id="export.csv" />
      </Button>
    </div>
  );
}
