import type { ConnectionProblem } from '@valvur/contracts';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

/** Why a gateway was turned away or cut off, and what to do about it. */
export function ProblemText({ problem }: { problem: ConnectionProblem }): ReactNode {
  return (
    <>
      <strong>
        <FormattedMessage id={`problem.${problem}`} />.
      </strong>{' '}
      <FormattedMessage id={`problemAdvice.${problem}`} />
    </>
  );
}
