import type { PossibleRecipient, SiteLimit } from '@valvur/contracts';
import { Badge, Button, Notice } from '@valvur/ui';
import { BookUser, User, Webhook, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { PersonFields } from './PersonFields.tsx';
import { obstaclesOf, type RecipientDraft } from './recipient-draft.ts';
import styles from './RecipientCard.module.css';

const ICONS = { member: User, contact: BookUser, webhook: Webhook };

interface RecipientCardProps {
  recipient: RecipientDraft;
  /** Undefined once they have left or were deleted. */
  known: PossibleRecipient | undefined;
  siteIds: SiteLimit;
  showsErrors: boolean;
  onChange: (recipient: RecipientDraft) => void;
  onRemove: () => void;
}

export function RecipientCard(props: RecipientCardProps): ReactNode {
  const { recipient, known, siteIds, showsErrors, onChange, onRemove } = props;
  const intl = useIntl();
  const name = known?.name ?? intl.formatMessage({ id: 'recipient.unknown' });

  return (
    <fieldset className={styles.card} aria-label={name}>
      <div className={styles.header}>
        <strong>{name}</strong>
        <Badge icon={ICONS[recipient.type]}>
          <FormattedMessage id={`recipient.type.${recipient.type}`} />
        </Badge>
        <Button
          variant="quiet"
          icon={X}
          aria-label={intl.formatMessage({ id: 'recipient.remove' }, { name })}
          onPress={onRemove}
        />
      </div>
      {recipient.type !== 'webhook' && (
        <PersonFields person={recipient} showsErrors={showsErrors} onChange={onChange} />
      )}
      {obstaclesOf(recipient, known, siteIds).map((obstacle) => (
        <Notice key={obstacle} tone="warning">
          <FormattedMessage id={`recipient.obstacle.${obstacle}`} values={{ name }} />
        </Notice>
      ))}
    </fieldset>
  );
}
