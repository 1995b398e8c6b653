import { Ellipsis, Router, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  ActionMenu,
  Button,
  DeleteConfirmation,
  FormActions,
  Modal,
  Section,
  showToast,
} from '../../src/index.ts';
import styles from '../Gallery.module.css';

type Shown = 'default' | 'insistent' | 'item' | 'device';

export function Overlays(): ReactNode {
  const [shown, setShown] = useState<Shown>();
  const [isSecondWanted, setSecondWanted] = useState(false);
  const close = (): void => setShown(undefined);

  function confirmDeletion(): void {
    showToast({ message: `Sample ${shown} deleted` });
    close();
  }

  return (
    <Section title="Modals, toasts and menus">
      <div className={styles.row}>
        <Button variant="primary" onPress={() => setShown('default')}>
          Default modal
        </Button>
        <Button onPress={() => setShown('insistent')}>Insistent modal</Button>
        <Button onPress={() => showToast({ message: 'Saved <b>as text</b>' })}>Default toast</Button>
        <Button onPress={() => showToast({ message: 'Could not save', type: 'error', duration: 8000 })}>
          Error toast
        </Button>
        <ActionMenu
          actions={[
            { label: 'Delete an item', icon: Trash2, isDestructive: true, onAction: () => setShown('item') },
            {
              label: 'Delete a device',
              icon: Router,
              isDestructive: true,
              onAction: () => setShown('device'),
            },
          ]}
        >
          <Button icon={Ellipsis} aria-label="More actions" />
        </ActionMenu>
      </div>

      {shown === 'default' && (
        <Modal title="Default modal" onClose={close}>
          <p>A second modal waits until this one has closed.</p>
          <FormActions>
            <Button onPress={() => showToast({ message: 'Above the modal' })}>Show a toast</Button>
            <Button onPress={() => setSecondWanted(true)}>Ask for a second</Button>
          </FormActions>
        </Modal>
      )}
      {isSecondWanted && (
        <Modal title="Second modal" size="small" onClose={() => setSecondWanted(false)}>
          <p>Its turn has come.</p>
        </Modal>
      )}
      {shown === 'insistent' && (
        <Modal
          title="Insistent modal"
          size="large"
          position="top"
          showCloseButton={false}
          closeOnClickOutside={false}
          onClose={close}
        >
          <p>Only its own button closes it.</p>
          <FormActions>
            <Button onPress={close}>Understood</Button>
          </FormActions>
        </Modal>
      )}
      {(shown === 'item' || shown === 'device') && (
        <DeleteConfirmation name="Cold room" subject={shown} onConfirm={confirmDeletion} onClose={close} />
      )}
    </Section>
  );
}
