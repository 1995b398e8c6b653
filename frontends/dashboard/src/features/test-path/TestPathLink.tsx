import { useCan, usePathTo } from '@valvur/sdk';
import { LinkButton } from '@valvur/ui';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

export function TestPathLink(): ReactNode {
  const pathTo = usePathTo();
  if (!useCan('tests:send')) return null;
  return (
    <LinkButton icon={FlaskConical} to={pathTo('test')}>
      <FormattedMessage id="testPath.title" />
    </LinkButton>
  );
}
