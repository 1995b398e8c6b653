// The mailed link opens in a tab of its own, which does not have the sign-up page's `?next=`.

const KEY = 'valvur.afterSignup';

/** `search` is the sign-up page's own. An empty one forgets. */
export function rememberDestination(search: string): void {
  try {
    if (search) localStorage.setItem(KEY, search);
    else localStorage.removeItem(KEY);
  } catch {
    // Without storage, the link leads to the overview.
  }
}

export function rememberedDestination(): string {
  try {
    return localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}
