import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, Heading, Modal as AriaModal, ModalOverlay } from 'react-aria-components';
import { useIntl } from 'react-intl';
import { Button } from '../buttons/Button.tsx';
import styles from './Modal.module.css';
import { useModalTurn } from './useModalTurn.ts';

export interface ModalProps {
  title: string;
  size?: 'small' | 'medium' | 'large';
  position?: 'center' | 'top' | 'side';
  /** Without it, the content must offer a way out. */
  showCloseButton?: boolean;
  /** Turn off where a stray click or Escape would lose something. */
  closeOnClickOutside?: boolean;
  /** For a question that interrupts: the id of the text that a screen reader should read out with the title. */
  alertTextId?: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered, once every earlier modal of any frontend has closed. */
export function Modal(props: ModalProps): ReactNode {
  const {
    title,
    size = 'medium',
    position = 'center',
    showCloseButton = true,
    closeOnClickOutside = true,
    alertTextId,
    onClose,
    children,
  } = props;
  const intl = useIntl();
  const layer = useModalTurn();
  if (layer === undefined) return null;

  return (
    <ModalOverlay
      className={styles.overlay}
      style={{ zIndex: layer }}
      data-position={position}
      isOpen
      isDismissable={closeOnClickOutside}
      isKeyboardDismissDisabled={!closeOnClickOutside}
      onOpenChange={onClose}
    >
      <AriaModal className={styles.modal} data-size={size}>
        <Dialog
          className={styles.dialog}
          role={alertTextId ? 'alertdialog' : 'dialog'}
          aria-describedby={alertTextId}
        >
          <div className={styles.header}>
            <Heading slot="title" className={styles.title}>
              {title}
            </Heading>
            {showCloseButton && (
              <Button
                variant="quiet"
                icon={X}
                aria-label={intl.formatMessage({ id: 'ui.close' })}
                onPress={onClose}
              />
            )}
          </div>
          {children}
        </Dialog>
      </AriaModal>
    </ModalOverlay>
  );
}
