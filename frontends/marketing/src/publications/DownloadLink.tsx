import type { PublicationSummary } from '@valvur/contracts';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import shared from '../layout/shared.module.css';

export function DownloadLink({
  publication: { downloadUrl },
}: {
  publication: PublicationSummary;
}): ReactNode {
  if (!downloadUrl) return null;
  return (
    <a href={downloadUrl} download className={shared.action}>
      <Download />
      <FormattedMessage id="slides.download" />
    </a>
  );
}
