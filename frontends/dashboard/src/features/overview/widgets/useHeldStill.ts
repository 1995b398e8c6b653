import { useEffect, useRef, useState } from 'react';

/** A pointer that is left lying must not freeze a live view. */
const HOLD_MS = 3000;

interface HeldStill<Value> {
  value: Value;
  /** For the element whose rows would move. */
  onPointerMove: () => void;
}

/** The value as it was when the pointer began to move, so that no row changes under a click. */
export function useHeldStill<Value>(current: Value): HeldStill<Value> {
  const [held, setHeld] = useState<Value>();
  const release = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(release.current), []);

  function onPointerMove(): void {
    setHeld((before) => before ?? current);
    clearTimeout(release.current);
    release.current = setTimeout(() => setHeld(undefined), HOLD_MS);
  }
  // Nothing is held while another view loads, or the old site's rows would pass for the new one's.
  return { value: current && (held ?? current), onPointerMove };
}
