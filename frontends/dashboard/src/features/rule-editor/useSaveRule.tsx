import { type Rule, type RuleDetails, ruleRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { ConfirmationDialog, useAnnounceChange } from '@valvur/sdk/panel';
import { AFTER_SAVING } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { closesAlarms } from './rule-draft.ts';

interface SaveRule {
  save: (rule: RuleDetails) => void;
  command: { isPending: boolean; error: Error | null; reset: () => void };
  dialog: ReactNode;
}

/** Adds a rule, or changes the saved one. It asks first if the change would close open alarms. */
export function useSaveRule(saved: Rule | undefined, returnPath: string): SaveRule {
  const intl = useIntl();
  const navigate = useNavigate();
  const announce = useAnnounceChange();
  const create = useCommand(ruleRoutes.createRule);
  const update = useCommand(ruleRoutes.updateRule);
  const command = saved ? update : create;
  const [unconfirmed, setUnconfirmed] = useState<RuleDetails>();

  function onSuccess({ name }: Rule): void {
    announce(intl.formatMessage({ id: 'rule.saved' }, { name }));
    void navigate(returnPath, AFTER_SAVING);
  }

  function send(body: RuleDetails): void {
    setUnconfirmed(undefined);
    if (saved) update.mutate({ params: { id: saved.id }, body }, { onSuccess });
    else create.mutate({ body }, { onSuccess });
  }

  function save(rule: RuleDetails): void {
    if (command.isPending) return;
    if (saved && saved.openAlarms > 0 && closesAlarms(saved, rule)) setUnconfirmed(rule);
    else send(rule);
  }

  const dialog = saved && unconfirmed && (
    <ConfirmationDialog
      name={saved.name}
      wording={{
        title: intl.formatMessage({ id: 'rule.restart.title' }, { name: saved.name }),
        warning: intl.formatMessage(
          { id: unconfirmed.active ? 'rule.restart.warning' : 'rule.deactivate.warning' },
          { count: saved.openAlarms },
        ),
        yes: intl.formatMessage({ id: 'rule.restart.yes' }),
      }}
      onConfirm={() => send(unconfirmed)}
      onClose={() => setUnconfirmed(undefined)}
    />
  );
  return { save, command, dialog };
}
