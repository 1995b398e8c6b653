import { type ReactNode, useEffect } from 'react';
import { useIntl } from 'react-intl';
import { type BlockerFunction, NavigationType, useBlocker } from 'react-router';
import { DeleteConfirmation } from '../overlays/DeleteConfirmation.tsx';

/** Options for the `navigate` that follows a save, which comes before the guard has heard of it. */
export const AFTER_SAVING = { replace: true, state: 'saved' } as const;

const losesTheForm: BlockerFunction = ({ currentLocation, nextLocation, historyAction }) => {
  const followsSave = historyAction === NavigationType.Replace && nextLocation.state === AFTER_SAVING.state;
  return !followsSave && nextLocation.pathname !== currentLocation.pathname;
};

/** While it is rendered, leaving the page or closing the tab asks first. A page has one at most. */
export function UnsavedGuard(): ReactNode {
  const intl = useIntl();
  const blocker = useBlocker(losesTheForm);

  useEffect(() => {
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, []);

  if (blocker.state !== 'blocked') return null;
  return (
    <DeleteConfirmation
      name=""
      wording={{
        title: intl.formatMessage({ id: 'ui.unsaved.title' }),
        warning: intl.formatMessage({ id: 'ui.unsaved.warning' }),
        yes: intl.formatMessage({ id: 'ui.unsaved.leave' }),
        no: intl.formatMessage({ id: 'ui.unsaved.stay' }),
      }}
      onConfirm={() => blocker.proceed()}
      onClose={() => blocker.reset()}
    />
  );
}
