import { type Rule, ruleRoutes } from '@valvur/contracts';
import { useCan } from '@valvur/sdk';
import { ConfirmationDialog, useRowCommand } from '@valvur/sdk/panel';
import { Switch } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';

/** Takes effect at once, but asks first if that would close alarms. */
export function RuleSwitch({ rule }: { rule: Rule }): ReactNode {
  const { id, name, active, openAlarms } = rule;
  const intl = useIntl();
  const mayChange = useCan('rules:write');
  const send = useRowCommand(ruleRoutes.switchRule);
  const [isAsking, setAsking] = useState(false);

  function switchTo(isActive: boolean): void {
    setAsking(false);
    send(
      { params: { id }, body: { active: isActive } },
      intl.formatMessage({ id: isActive ? 'rule.activated' : 'rule.deactivated' }, { name }),
    );
  }

  return (
    <>
      <Switch
        label={intl.formatMessage({ id: 'rule.switch' }, { name })}
        isSelected={active}
        isDisabled={!mayChange}
        onChange={(isActive) => (!isActive && openAlarms > 0 ? setAsking(true) : switchTo(isActive))}
      />
      {isAsking && (
        <ConfirmationDialog
          name={name}
          wording={{
            title: intl.formatMessage({ id: 'rule.deactivate.title' }, { name }),
            warning: intl.formatMessage({ id: 'rule.deactivate.warning' }, { count: openAlarms }),
            yes: intl.formatMessage({ id: 'rule.deactivate.yes' }),
          }}
          onConfirm={() => switchTo(false)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
