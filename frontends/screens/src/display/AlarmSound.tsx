import { VolumeX } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { FormattedMessage } from 'react-intl';
import { useBeeper } from '../device/useBeeper.ts';
import styles from './AlarmSound.module.css';

const REPEAT_MS = 3000;

/** Beeps while it is ringing. While the browser blocks sound it asks for a press, before any alarm needs one. */
export function AlarmSound({ isRinging }: { isRinging: boolean }): ReactNode {
  const { status, beep } = useBeeper();

  useEffect(() => {
    if (!isRinging || status !== 'ready') return undefined;
    beep();
    const timer = setInterval(beep, REPEAT_MS);
    return () => clearInterval(timer);
  }, [isRinging, status, beep]);

  if (status === 'ready') return null;
  return (
    <button type="button" className={styles.prompt} disabled={status === 'unsupported'} onClick={beep}>
      <VolumeX />
      <FormattedMessage id={`wall.sound.${status}`} />
    </button>
  );
}
