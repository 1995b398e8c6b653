import type { Language } from '@valvur/contracts';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router';
import { translatePath } from '../routing/paths.ts';
import { storeLanguage } from './language-cookie.ts';

const LANGUAGE_CHOSEN = 'language-chosen';

/**
 * Remembers the language and goes to the same page in it, or to `path` if the route table cannot tell which that is.
 * The shell then confirms it with a toast.
 */
export function useChooseLanguage(): (language: Language, path?: string) => void {
  const location = useLocation();
  const navigate = useNavigate();
  return (language, path = translatePath(location, language)) => {
    storeLanguage(language);
    void navigate(path, { state: LANGUAGE_CHOSEN, preventScrollReset: true });
  };
}

/** Whether the selector led here just now. History keeps the state, so a reload or Back does not count. */
export function useLanguageWasChosen(): boolean {
  const isFromHistory = useNavigationType() === NavigationType.Pop;
  return useLocation().state === LANGUAGE_CHOSEN && !isFromHistory;
}
