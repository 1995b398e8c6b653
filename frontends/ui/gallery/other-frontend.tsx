import './without-eval.ts';
import { type ReactNode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Modal, showToast, UiProvider } from '../src/index.ts';

// Built apart from the gallery, so it has its own copy of the design system, as a remote does.
// Loading this script shows a toast and asks for a modal.

const NO_MESSAGES = {};

function OtherFrontend(): ReactNode {
  const [isOpen, setOpen] = useState(true);
  useEffect(() => void showToast({ message: 'From another frontend' }), []);
  return (
    <UiProvider locale="en-US" messages={NO_MESSAGES}>
      {isOpen && (
        <Modal title="Another frontend’s modal" onClose={() => setOpen(false)}>
          <p>It takes its turn with the gallery’s.</p>
        </Modal>
      )}
    </UiProvider>
  );
}

createRoot(document.body.appendChild(document.createElement('div'))).render(<OtherFrontend />);
