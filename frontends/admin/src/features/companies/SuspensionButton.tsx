import { type CompanyOverview, overviewRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { FormDialog, parseByContract, useDraft } from '@valvur/sdk/panel';
import { Button, Notice, TextField } from '@valvur/ui';
import { Pause, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useFinish } from '../../forms/useFinish.ts';

interface DialogProps {
  company: CompanyOverview;
  onClose: () => void;
}

/** Suspends an active company, or reinstates a suspended one. */
export function SuspensionButton({ company }: { company: CompanyOverview }): ReactNode {
  const [asked, setAsked] = useState<'suspend' | 'reinstate'>();
  const action = company.state === 'suspended' ? 'reinstate' : 'suspend';
  const close = (): void => setAsked(undefined);
  if (company.state === 'closed') return null;
  return (
    <>
      <Button icon={action === 'suspend' ? Pause : Play} onPress={() => setAsked(action)}>
        <FormattedMessage id={`suspension.action.${action}`} />
      </Button>
      {asked === 'suspend' && <SuspendDialog company={company} onClose={close} />}
      {asked === 'reinstate' && <ReinstateDialog company={company} onClose={close} />}
    </>
  );
}

function SuspendDialog({ company: { id, name }, onClose }: DialogProps): ReactNode {
  const intl = useIntl();
  const suspend = useCommand(overviewRoutes.suspendCompany);
  const finish = useFinish(intl.formatMessage({ id: 'suspension.suspended' }, { name }), onClose);
  const form = useDraft({ reason: '' }, (draft: { reason: string }) =>
    parseByContract(overviewRoutes.suspendCompany.body, draft),
  );

  return (
    <FormDialog
      title={intl.formatMessage({ id: 'suspension.suspendTitle' }, { name })}
      submitLabel={intl.formatMessage({ id: 'suspension.action.suspend' })}
      command={suspend}
      onSubmit={() => form.submit((body) => suspend.mutate({ params: { id }, body }, finish))}
      onClose={onClose}
    >
      <FormattedMessage id="suspension.withheld" tagName="p" />
      <Notice>
        <FormattedMessage id="suspension.alarmsGoOn" />
      </Notice>
      <TextField
        label={intl.formatMessage({ id: 'form.reason' })}
        description={intl.formatMessage({ id: 'suspension.reasonHint' })}
        value={form.draft.reason}
        error={form.errorAt('reason')}
        onChange={(reason) => form.change({ reason })}
      />
    </FormDialog>
  );
}

function ReinstateDialog({ company: { id, name }, onClose }: DialogProps): ReactNode {
  const intl = useIntl();
  const reinstate = useCommand(overviewRoutes.reinstateCompany);
  const finish = useFinish(intl.formatMessage({ id: 'suspension.reinstated' }, { name }), onClose);
  return (
    <FormDialog
      title={intl.formatMessage({ id: 'suspension.reinstateTitle' }, { name })}
      submitLabel={intl.formatMessage({ id: 'suspension.action.reinstate' })}
      command={reinstate}
      onSubmit={() => reinstate.mutate({ params: { id } }, finish)}
      onClose={onClose}
    >
      <FormattedMessage id="suspension.reinstateText" tagName="p" />
    </FormDialog>
  );
}
