import { useMutation } from '@tanstack/react-query';
import { type ReportDocument, ReportFormat, reportRoutes } from '@valvur/contracts';
import { usePlatform } from '@valvur/sdk';
import { errorMessageOf } from '@valvur/sdk/panel';
import { Button, ButtonRow, saveFile, showToast } from '@valvur/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { fileNameOf } from './file-name.ts';

interface DownloadProps {
  runId: string;
  document: ReportDocument;
}

export function DownloadButtons(props: DownloadProps): ReactNode {
  return (
    <ButtonRow>
      {ReportFormat.options.map((format) => (
        <DownloadButton key={format} {...props} format={format} />
      ))}
    </ButtonRow>
  );
}

function DownloadButton({ runId, document, format }: DownloadProps & { format: ReportFormat }): ReactNode {
  const intl = useIntl();
  const { api } = usePlatform();
  const name = intl.formatMessage({ id: `report.format.${format}` });
  const download = useMutation({
    mutationFn: () => api.download(reportRoutes.downloadReport, { params: { id: runId }, query: { format } }),
    onSuccess: (file) => saveFile(file, fileNameOf(document, format)),
    onError: (error) =>
      showToast({ type: 'error', message: intl.formatMessage({ id: errorMessageOf(error) }) }),
    gcTime: 0,
  });

  return (
    <Button
      icon={Download}
      aria-label={intl.formatMessage({ id: 'run.download' }, { format: name })}
      isPending={download.isPending}
      onPress={() => download.mutate()}
    >
      {name}
    </Button>
  );
}
