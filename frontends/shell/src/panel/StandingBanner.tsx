import { subscriptionRoutes } from '@valvur/contracts';
import { useCan, useCompany, usePathTo, useResource } from '@valvur/sdk';
import { Notice, TextLink } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import styles from './StandingBanner.module.css';

/** An invoice falls overdue without any event. */
const FRESHNESS = { changedBy: ['billing.'], pollMs: 600_000 };

/** Tells every member how the company stands. It scrolls away with the page, and is silent while billing is down. */
export function StandingBanner(): ReactNode {
  const pathTo = usePathTo();
  const isOwner = useCan('billing:manage');
  const isSuspended = useCompany()?.suspended;
  const standing = useResource(subscriptionRoutes.getBillingStanding, {}, FRESHNESS).data;
  const hasEnded = standing?.subscription === 'ended';
  if (!isSuspended && !standing?.overdue && !hasEnded) return null;

  return (
    <div className={styles.banners}>
      {isSuspended && (
        <Notice tone="warning">
          <FormattedMessage id="standing.suspended" />{' '}
          <TextLink to={pathTo('support')}>
            <FormattedMessage id="standing.toSupport" />
          </TextLink>
        </Notice>
      )}
      {standing?.overdue && (
        <Notice tone="warning">
          <FormattedMessage id="standing.overdue" />{' '}
          {isOwner ? (
            <TextLink to={pathTo('billing')}>
              <FormattedMessage id="standing.toInvoices" />
            </TextLink>
          ) : (
            <FormattedMessage id="standing.tellOwner" />
          )}
        </Notice>
      )}
      {hasEnded && (
        <p className={styles.quiet}>
          <FormattedMessage id="standing.ended" />
        </p>
      )}
    </div>
  );
}
