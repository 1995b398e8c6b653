import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Button } from '../buttons/Button.tsx';
import styles from './CopyField.module.css';

const CONFIRMATION_MS = 3000;

/** Text meant to be pasted elsewhere, such as a secret or a command. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const intl = useIntl();
  const labelId = useId();
  const text = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'failed'>();

  useEffect(() => {
    if (!outcome) return undefined;
    const timer = setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    if (text.current) setOutcome((await copyTextOf(text.current)) ? 'copied' : 'failed');
  }

  return (
    <figure className={styles.field} aria-labelledby={labelId}>
      <div className={styles.caption}>
        <span id={labelId}>{label}</span>
        <output className={styles.outcome}>
          {outcome && <FormattedMessage id={outcome === 'copied' ? 'ui.copied' : 'ui.copyFailed'} />}
        </output>
      </div>
      <div className={styles.box}>
        <code ref={text} className={styles.value}>
          {value}
        </code>
        <Button
          variant="quiet"
          icon={outcome === 'copied' ? Check : Copy}
          aria-label={intl.formatMessage({ id: 'ui.copy' }, { what: label })}
          onPress={() => void copy()}
        />
      </div>
    </figure>
  );
}

async function copyTextOf(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    // Over plain HTTP, as on a local network, there is no clipboard API.
    getSelection()?.selectAllChildren(element);
    return document.execCommand('copy');
  }
}
