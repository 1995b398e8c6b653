import { returnPathOf, returnQueryFor, useLanguage } from '@valvur/sdk';
import { parsePath, useLocation } from 'react-router';

/** Where this sign-in leads in the end. */
export function useReturnPath(): string {
  return returnPathOf(useLanguage(), useLocation().search);
}

/** Hands the destination, and nothing else of this address, on to the next step. */
export function useReturnQuery(): string {
  return returnQueryFor(parsePath(useReturnPath()));
}
