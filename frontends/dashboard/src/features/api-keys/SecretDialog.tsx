import type { CreatedApiKey } from '@valvur/contracts';
import { CopyField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { ShownOnceDialog } from '../../forms/ShownOnceDialog.tsx';
import { exampleRequest } from './example-request.ts';

export function SecretDialog({ apiKey, onClose }: { apiKey: CreatedApiKey; onClose: () => void }): ReactNode {
  const intl = useIntl();
  const example = exampleRequest(apiKey, location.origin);
  return (
    <ShownOnceDialog
      title={intl.formatMessage({ id: 'apiKey.secret.title' }, { name: apiKey.name })}
      warning={intl.formatMessage({ id: 'apiKey.secret.once' })}
      onClose={onClose}
    >
      <CopyField label={intl.formatMessage({ id: 'apiKey.secret' })} value={apiKey.secret} />
      {example && <CopyField label={intl.formatMessage({ id: 'apiKey.example' })} value={example} />}
    </ShownOnceDialog>
  );
}
