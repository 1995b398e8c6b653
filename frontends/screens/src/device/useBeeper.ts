import { useCallback, useEffect, useRef, useState } from 'react';

const TONES_HZ = [880, 660, 880];
const TONE_SECONDS = 0.2;
const VOLUME = 0.4;
/** A remote control sends keys. */
const GESTURES = ['click', 'keydown'] as const;

export interface Beeper {
  /** Browsers keep a page `blocked` until somebody has pressed something in it. */
  status: 'ready' | 'blocked' | 'unsupported';
  beep: () => void;
}

export function useBeeper(): Beeper {
  const isSupported = 'AudioContext' in globalThis;
  const audio = useRef<AudioContext>(undefined);
  const [isRunning, setRunning] = useState(false);

  useEffect(() => {
    if (!isSupported) return undefined;
    const context = new AudioContext();
    const listening = new AbortController();
    const { signal } = listening;
    const follow = (): void => setRunning(context.state === 'running');
    audio.current = context;
    follow();
    context.addEventListener('statechange', follow, { signal });
    for (const gesture of GESTURES) addEventListener(gesture, () => void context.resume(), { signal });
    return () => {
      listening.abort();
      void context.close();
    };
  }, [isSupported]);

  const beep = useCallback(() => {
    const context = audio.current;
    context?.resume().then(
      () => play(context),
      (error: unknown) => console.warn('Could not play a sound', error),
    );
  }, []);

  if (!isSupported) return { status: 'unsupported', beep };
  return { status: isRunning ? 'ready' : 'blocked', beep };
}

function play(context: AudioContext): void {
  const start = context.currentTime;
  const oscillator = new OscillatorNode(context, { type: 'square' });
  const volume = new GainNode(context, { gain: VOLUME });
  TONES_HZ.forEach((hertz, index) =>
    oscillator.frequency.setValueAtTime(hertz, start + index * TONE_SECONDS),
  );
  oscillator.connect(volume).connect(context.destination);
  oscillator.addEventListener('ended', () => volume.disconnect());
  oscillator.start(start);
  oscillator.stop(start + TONES_HZ.length * TONE_SECONDS);
}
