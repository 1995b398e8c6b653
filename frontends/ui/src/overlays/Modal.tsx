import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, Heading, Modal as AriaModal, ModalOverlay } from 'react-aria-components';
import { useIntl } from 'react-intl';
import { Button } from '../buttons/Button.tsx';
import styles from './Modal.module.css';

interface ModalProps {
  title: string;
  size?: 'medium' | 'large';
  position?: 'center' | 'side';
  /** Turn off where a stray click or Escape would lose something. The close button stays. */
  closeOnClickOutside?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Modal(props: ModalProps): ReactNode {
  const {
    title,
    size = 'medium',
    position = 'center',
    closeOnClickOutside = true,
    onClose,
    children,
  } = props;
  const intl = useIntl();
  return (
    <ModalOverlay
      className={styles.overlay}
      data-position={position}
      isOpen
      isDismissable={closeOnClickOutside}
      isKeyboardDismissDisabled={!closeOnClickOutside}
      onOpenChange={onClose}
    >
      <AriaModal className={styles.modal} data-size={size}>
        <Dialog className={styles.dialog}>
          <div className={styles.header}>
            <Heading slot="title" className={styles.title}>
              {title}
            </Heading>
            <Button
              variant="quiet"
              icon={X}
              aria-label={intl.formatMessage({ id: 'ui.close' })}
              onPress={onClose}
            />
          </div>
          {children}
        </Dialog>
      </AriaModal>
    </ModalOverlay>
  );
}
