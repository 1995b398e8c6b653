import type { ImportResult } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Button, FormActions, FormCard, LinkButton, Notice } from '@valvur/ui';
import { CircleCheck, Download, KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { LoopbackNotice } from '../gateway-setup/LoopbackNotice.tsx';
import { saveCredentials } from './save-credentials.ts';

export function ImportDone({ result }: { result: ImportResult }): ReactNode {
  const pathTo = usePathTo();
  return (
    <FormCard>
      <Notice icon={CircleCheck}>
        <FormattedMessage id="import.done" values={{ count: result.created }} />
      </Notice>
      <Notice tone="warning" icon={KeyRound}>
        <FormattedMessage id="import.once" values={{ file: result.credentials?.fileName }} />
      </Notice>
      <LoopbackNotice />
      <FormActions>
        <LinkButton to={pathTo('gateways')}>
          <FormattedMessage id="gateways.open" />
        </LinkButton>
        {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- it takes the place of the button just pressed */}
        <Button autoFocus variant="primary" icon={Download} onPress={() => saveCredentials(result)}>
          <FormattedMessage id="import.download" />
        </Button>
      </FormActions>
    </FormCard>
  );
}
