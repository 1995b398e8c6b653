import { SsoRole, type SsoSettings } from '@valvur/contracts';
import type { DraftFields } from '@valvur/sdk/panel';
import { Button, FieldRow, FormText, Notice, Select, TextField } from '@valvur/ui';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import styles from './GroupRoleFields.module.css';

const REFUSED = 'refused';

type GroupRole = SsoSettings['groupRoles'][number];

/** How a person's groups at the provider become their role. */
export function GroupRoleFields({ draft, errorOf, change }: DraftFields<SsoSettings>): ReactNode {
  const intl = useIntl();
  const { groupRoles } = draft;
  const roles = SsoRole.options.map((id) => ({ id, label: intl.formatMessage({ id: `role.${id}` }) }));
  const error = errorOf('groupRoles');

  function changeRow(index: number, row: GroupRole): void {
    change({ groupRoles: groupRoles.with(index, row) });
  }

  return (
    <>
      <FormText>
        <FormattedMessage id="sso.groups.description" />
      </FormText>
      <div className={styles.rows}>
        {groupRoles.map(({ group, role }, index) => (
          <div key={index} className={styles.row}>
            <TextField
              label={intl.formatMessage({ id: 'sso.group' }, { number: index + 1 })}
              isLabelHidden
              placeholder={intl.formatMessage({ id: 'sso.group.placeholder' })}
              value={group}
              onChange={(typed) => changeRow(index, { group: typed, role })}
            />
            <Select
              label={intl.formatMessage({ id: 'sso.group.role' }, { number: index + 1 })}
              isLabelHidden
              options={roles}
              value={role}
              onChange={(chosen) => changeRow(index, { group, role: chosen })}
            />
            <Button
              variant="quiet"
              icon={X}
              aria-label={intl.formatMessage({ id: 'sso.group.remove' }, { number: index + 1 })}
              onPress={() => change({ groupRoles: groupRoles.toSpliced(index, 1) })}
            />
          </div>
        ))}
        <Button
          icon={Plus}
          onPress={() => change({ groupRoles: [...groupRoles, { group: '', role: 'viewer' }] })}
        >
          <FormattedMessage id="sso.group.add" />
        </Button>
      </div>
      {error && <Notice tone="danger">{error}</Notice>}
      <FieldRow>
        <TextField
          label={intl.formatMessage({ id: 'sso.groupsClaim' })}
          description={intl.formatMessage({ id: 'sso.groupsClaim.description' })}
          value={draft.groupsClaim}
          error={errorOf('groupsClaim')}
          onChange={(groupsClaim) => change({ groupsClaim })}
        />
        <Select
          label={intl.formatMessage({ id: 'sso.defaultRole' })}
          options={[...roles, { id: REFUSED, label: intl.formatMessage({ id: 'sso.defaultRole.refused' }) }]}
          value={draft.defaultRole ?? REFUSED}
          onChange={(id) => change({ defaultRole: id === REFUSED ? null : id })}
        />
      </FieldRow>
    </>
  );
}
