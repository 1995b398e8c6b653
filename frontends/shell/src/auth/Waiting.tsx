import { Notice } from '@valvur/ui';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Failure } from './Failure.tsx';

/** Stands in a card while a step runs by itself, and says why if it fails. */
export function Waiting({ error }: { error: Error | null }): ReactNode {
  if (error) return <Failure error={error} />;
  return (
    <Notice icon={Hourglass}>
      <FormattedMessage id="auth.waiting" />
    </Notice>
  );
}
