import type { ReactNode } from 'react';
import { Form as AriaForm } from 'react-aria-components';
import styles from './Form.module.css';

/** The owner validates on submit and gives each field its `error`, in the page's language, not the browser's. */
export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }): ReactNode {
  return (
    <AriaForm
      className={styles.form}
      validationBehavior="aria"
      onSubmit={(event) => {
        event.preventDefault();
        // React would pass a modal's submit on to the form that opened the modal.
        event.stopPropagation();
        onSubmit();
        focusFirstError(event.currentTarget);
      }}
    >
      {children}
    </AriaForm>
  );
}

/** Fields side by side where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

export function FormActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}

/** A sentence that explains the fields after it. */
export function FormText({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.text}>{children}</p>;
}

function focusFirstError(form: HTMLFormElement): void {
  // The errors appear with the next render.
  requestAnimationFrame(() =>
    form.querySelector<HTMLElement>('[data-invalid] :is(input, textarea, button)')?.focus(),
  );
}
