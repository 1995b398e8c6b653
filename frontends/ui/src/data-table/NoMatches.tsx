import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Button } from '../buttons/Button.tsx';
import { EmptyState } from '../feedback/EmptyState.tsx';

/** For a list that is empty because of its filters, which is not the same as having nothing yet. */
export function NoMatches({ onClear }: { onClear: () => void }): ReactNode {
  const intl = useIntl();
  return (
    <EmptyState
      icon={SearchX}
      title={intl.formatMessage({ id: 'ui.table.noMatches.title' })}
      description={intl.formatMessage({ id: 'ui.table.noMatches.description' })}
      action={
        <Button onPress={onClear}>
          <FormattedMessage id="ui.table.noMatches.clear" />
        </Button>
      }
    />
  );
}
