import { Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { restricted } from '../../access/restricted.tsx';
import { useListAsParent } from '../gateways/useListAsParent.ts';
import { TestPathLink } from '../test-path/TestPathLink.tsx';
import { TestForm } from './TestForm.tsx';
import { TestOutcome } from './TestOutcome.tsx';
import { useSendTest } from './useSendTest.ts';

export const SenderPage = restricted('tests:send', 'sender.title', Sender);

function Sender(): ReactNode {
  const intl = useIntl();
  const sending = useSendTest();

  return (
    <Page
      parent={useListAsParent()}
      title={intl.formatMessage({ id: 'sender.title' })}
      description={intl.formatMessage({ id: 'sender.description' })}
      actions={<TestPathLink />}
    >
      <TestForm sending={sending} />
      {sending.data && <TestOutcome key={sending.submittedAt} test={sending.data} />}
    </Page>
  );
}
