import type { Factor } from '@supabase/auth-js';
import { usePlatform, type User } from '@valvur/sdk';
import { Button, DeleteConfirmation, Modal, showToast } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { describeFailure } from '../auth/Failure.tsx';
import { Row } from '../settings/Row.tsx';
import { Enrolment } from './Enrolment.tsx';
import { kindOfFactor, nameOfFactor } from './factor-name.ts';

/** The settings' rows for second factors. */
export function Factors({ user }: { user: User }): ReactNode {
  const intl = useIntl();
  const [isAdding, setAdding] = useState(false);
  const [toRemove, setToRemove] = useState<Factor>();

  function finishAdding(): void {
    showToast({ message: intl.formatMessage({ id: 'factor.added' }) });
    setAdding(false);
  }

  return (
    <>
      <Row
        title={intl.formatMessage({ id: 'factor.title' })}
        detail={intl.formatMessage({ id: user.factors.length > 0 ? 'factor.on' : 'factor.off' })}
      >
        <Button onPress={() => setAdding(true)}>
          <FormattedMessage id="factor.add" />
        </Button>
      </Row>
      {user.factors.map((factor) => (
        <Row key={factor.id} title={nameOfFactor(intl, factor)} detail={kindOfFactor(intl, factor)}>
          <Button variant="quiet" onPress={() => setToRemove(factor)}>
            <FormattedMessage id="factor.remove" />
          </Button>
        </Row>
      ))}
      {isAdding && (
        <Modal
          title={intl.formatMessage({ id: 'factor.title' })}
          size="small"
          closeOnClickOutside={false}
          onClose={() => setAdding(false)}
        >
          <Enrolment onEnrolled={finishAdding} />
        </Modal>
      )}
      {toRemove && <RemoveFactorDialog factor={toRemove} onClose={() => setToRemove(undefined)} />}
    </>
  );
}

function RemoveFactorDialog({ factor, onClose }: { factor: Factor; onClose: () => void }): ReactNode {
  const intl = useIntl();
  const { session } = usePlatform();
  const remove = useAuthAction(async (auth) => {
    await orThrow(auth.mfa.unenroll({ factorId: factor.id }));
    await session.renew();
  }, onClose);

  return (
    <DeleteConfirmation
      name={nameOfFactor(intl, factor)}
      wording={{ warning: intl.formatMessage({ id: 'factor.remove.warning' }) }}
      isPending={remove.isPending}
      error={remove.error ? describeFailure(intl, remove.error) : undefined}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    />
  );
}
