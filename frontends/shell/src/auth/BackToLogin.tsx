import { usePathTo } from '@valvur/sdk';
import { TextLink } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { useReturnQuery } from './useReturnQuery.ts';

export function BackToLogin(): ReactNode {
  const pathTo = usePathTo();
  return (
    <TextLink to={pathTo('login') + useReturnQuery()}>
      <FormattedMessage id="login.back" />
    </TextLink>
  );
}
