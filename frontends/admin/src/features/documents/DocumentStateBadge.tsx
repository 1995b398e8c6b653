import type { DocumentState } from '@valvur/contracts';
import { Badge } from '@valvur/ui';
import { FileDiff, Globe, PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

const ICONS = { draft: PencilLine, published: Globe, changed: FileDiff };

export function DocumentStateBadge({ state }: { state: DocumentState }): ReactNode {
  return (
    <Badge icon={ICONS[state]}>
      <FormattedMessage id={`document.state.${state}`} />
    </Badge>
  );
}
