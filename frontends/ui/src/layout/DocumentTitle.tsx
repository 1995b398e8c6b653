import type { ReactNode } from 'react';

export function DocumentTitle({ title }: { title: string }): ReactNode {
  return <title>{`${title} · Valvur`}</title>;
}
