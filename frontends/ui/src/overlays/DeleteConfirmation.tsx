import { type ReactNode, useId } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Button } from '../buttons/Button.tsx';
import { Notice } from '../feedback/Notice.tsx';
import { FormActions } from '../forms/Form.tsx';
import { Modal } from './Modal.tsx';
import styles from './Modal.module.css';

/** For what is revoked, withdrawn or turned off rather than deleted, or has consequences of its own. */
export interface DeleteWording {
  title?: string;
  warning?: string;
  yes?: string;
  no?: string;
}

interface DeleteConfirmationProps {
  name: string;
  /** A device takes its sensors and their data with it, and its wording says so. */
  subject?: 'item' | 'device';
  wording?: DeleteWording;
  isPending?: boolean;
  /** Why the last attempt failed. */
  error?: string;
  onConfirm: () => void;
  onClose: () => void;
}

export function DeleteConfirmation(props: DeleteConfirmationProps): ReactNode {
  const { name, subject = 'item', wording = {}, isPending = false, error, onConfirm, onClose } = props;
  const intl = useIntl();
  const textId = useId();
  return (
    <Modal
      title={wording.title ?? intl.formatMessage({ id: 'ui.delete.title' }, { name })}
      size="small"
      showCloseButton={false}
      closeOnClickOutside={!isPending}
      alertTextId={textId}
      onClose={onClose}
    >
      <p id={textId} className={styles.text}>
        {wording.warning ?? <FormattedMessage id={`ui.delete.warning.${subject}`} />}
      </p>
      {error && <Notice tone="danger">{error}</Notice>}
      <FormActions>
        {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- a hasty Enter must keep the thing */}
        <Button autoFocus isDisabled={isPending} onPress={onClose}>
          {wording.no ?? <FormattedMessage id="ui.delete.no" />}
        </Button>
        <Button variant="danger" isPending={isPending} onPress={onConfirm}>
          {wording.yes ?? <FormattedMessage id="ui.delete.yes" />}
        </Button>
      </FormActions>
    </Modal>
  );
}
