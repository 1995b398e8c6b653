import { useEffect, useState } from 'react';
import { hasStoredSession } from './stored-session.ts';

export interface Visitor {
  /** Their phone number, if they have no e-mail address. */
  email: string;
}

/** Who is signed in, for a public page. Undefined on the server, at first, and if the lookup fails. */
export function useVisitor(): Visitor | undefined {
  const [visitor, setVisitor] = useState<Visitor>();
  useEffect(() => {
    fetchVisitor().then(setVisitor, (error: unknown) => console.error('Could not fetch the user', error));
  }, []);
  return visitor;
}

async function fetchVisitor(): Promise<Visitor | undefined> {
  if (!hasStoredSession()) return undefined;
  const { pageSession } = await import('./page-session.ts');
  const email = await pageSession(location.origin).fetchAddress();
  return { email };
}
