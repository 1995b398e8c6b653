export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const STORAGE_KEY = 'valvur.theme';

// The root element holds the choice, so that every frontend's build of this module sees the same one.

export function chosenTheme(): Theme {
  return THEMES.find((theme) => theme === document.documentElement.dataset['theme']) ?? 'system';
}

export function chooseTheme(theme: Theme): void {
  document.documentElement.dataset['theme'] = theme;
  try {
    localStorage.setItem(STORAGE_KEY, theme);
  } catch {
    // With storage blocked, the choice lasts until the page closes.
  }
}

export function restoreTheme(): void {
  try {
    document.documentElement.dataset['theme'] = localStorage.getItem(STORAGE_KEY) ?? 'system';
  } catch {
    // With storage blocked, the system's theme applies.
  }
}

/** Calls back when the user chooses a theme or the system changes its own. */
export function watchTheme(listener: () => void): () => void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const observer = new MutationObserver(listener);
  system.addEventListener('change', listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => {
    system.removeEventListener('change', listener);
    observer.disconnect();
  };
}
