import { CloudAlert, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Button } from '../buttons/Button.tsx';
import { EmptyState } from './EmptyState.tsx';

export function FailedState(props: { title: string; description: string; onRetry: () => void }): ReactNode {
  const { onRetry, ...text } = props;
  return (
    <EmptyState
      {...text}
      icon={CloudAlert}
      tone="danger"
      action={
        <Button icon={RotateCw} onPress={onRetry}>
          <FormattedMessage id="ui.retry" />
        </Button>
      }
    />
  );
}
