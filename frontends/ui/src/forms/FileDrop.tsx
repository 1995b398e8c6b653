import { FileUp } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import styles from './FileDrop.module.css';

interface FileDropProps {
  label: string;
  hint: string;
  accept: string;
  isDisabled?: boolean;
  /** `onFile` is then called for each. */
  isMultiple?: boolean;
  onFile: (file: File) => void;
}

/** An unseen file input covers it, so a press, a key and a drop are all handled by the browser. */
export function FileDrop({ label, hint, accept, isDisabled, isMultiple, onFile }: FileDropProps): ReactNode {
  const [isTarget, setTarget] = useState(false);

  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    for (const file of Array.from(target.files ?? [])) onFile(file);
    // Otherwise choosing the same file again, once it is corrected, would be no change.
    target.value = '';
  }

  return (
    <label className={styles.zone} data-target={isTarget || undefined}>
      <FileUp />
      <span className={styles.label}>{label}</span>
      <span className={styles.hint}>{hint}</span>
      <input
        type="file"
        title=""
        accept={accept}
        multiple={isMultiple}
        disabled={isDisabled}
        onChange={take}
        onDragEnter={() => setTarget(true)}
        onDragLeave={() => setTarget(false)}
        onDrop={() => setTarget(false)}
      />
    </label>
  );
}
