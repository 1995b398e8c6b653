import { useMutation } from '@tanstack/react-query';
import { type TelemetryFilter, telemetryLogRoutes } from '@valvur/contracts';
import { useLanguage, usePlatform } from '@valvur/sdk';
import { ErrorNotice } from '@valvur/sdk/panel';
import { ActionMenu, Button, saveFile, showToast, useTimeZone } from '@valvur/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

const ROUTES = { csv: telemetryLogRoutes.exportTelemetryCsv, xlsx: telemetryLogRoutes.exportTelemetryXlsx };

/** Downloads readings in the page's language and zone. `filter` is asked at the press, as a period may end now. */
export function ExportMenu({ filter }: { filter: () => TelemetryFilter }): ReactNode {
  const intl = useIntl();
  const { api } = usePlatform();
  const language = useLanguage();
  const timeZone = useTimeZone();
  const download = useMutation({
    mutationFn: (extension: keyof typeof ROUTES) =>
      api.download(ROUTES[extension], { query: { ...filter(), language, timeZone } }),
    onSuccess: (file, extension) => {
      saveFile(file, intl.formatMessage({ id: 'export.fileName' }, { extension }));
      showToast({ message: intl.formatMessage({ id: 'export.done' }) });
    },
    gcTime: 0,
  });

  return (
    <>
      <ActionMenu
        actions={(['xlsx', 'csv'] as const).map((extension) => ({
          label: intl.formatMessage({ id: `export.format.${extension}` }),
          onAction: () => download.mutate(extension),
        }))}
      >
        <Button icon={Download} isPending={download.isPending}>
          <FormattedMessage id="export.open" />
        </Button>
      </ActionMenu>
      <ErrorNotice error={download.error} />
    </>
  );
}
