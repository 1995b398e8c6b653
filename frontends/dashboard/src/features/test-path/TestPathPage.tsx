import { usePathTo } from '@valvur/sdk';
import { Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { restricted } from '../../access/restricted.tsx';
import { TestForm } from '../test-sender/TestForm.tsx';
import { useSendTest } from '../test-sender/useSendTest.ts';
import { Suggestions } from './Suggestions.tsx';
import { TestSteps } from './TestSteps.tsx';

export const TestPathPage = restricted('tests:send', 'testPath.title', TestPath);

function TestPath(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const sending = useSendTest();

  return (
    <Page
      parent={{ to: pathTo('alarms'), label: intl.formatMessage({ id: 'alarms.title' }) }}
      title={intl.formatMessage({ id: 'testPath.title' })}
      description={intl.formatMessage({ id: 'testPath.description' })}
    >
      <TestForm sending={sending} Hint={Suggestions} />
      {sending.data && <TestSteps key={sending.submittedAt} test={sending.data} />}
    </Page>
  );
}
