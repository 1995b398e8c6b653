export const SESSION_STORAGE_KEY = 'valvur.session';

/** Tells an anonymous visitor from a user without loading the auth client. */
export function hasStoredSession(): boolean {
  try {
    return localStorage.getItem(SESSION_STORAGE_KEY) !== null;
  } catch {
    // With storage blocked, no session outlives its page.
    return false;
  }
}
