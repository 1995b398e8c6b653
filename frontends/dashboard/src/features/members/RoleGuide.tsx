import { ROLES } from '@valvur/contracts';
import { Card, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import styles from './RoleGuide.module.css';

export function RoleGuide(): ReactNode {
  return (
    <Section title={<FormattedMessage id="members.roles" />}>
      <Card>
        <dl className={styles.roles}>
          {ROLES.map((role) => (
            <div key={role}>
              <dt>
                <FormattedMessage id={`role.${role}`} />
              </dt>
              <dd>
                <FormattedMessage id={`role.${role}.description`} />
              </dd>
            </div>
          ))}
        </dl>
      </Card>
    </Section>
  );
}
