import { useCan } from '@valvur/sdk';
import { Button } from '@valvur/ui';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage } from 'react-intl';
import type { SeriesRef } from '../sensors/series-link.ts';
import { AddRuleDialog } from './AddRuleDialog.tsx';

/** The two are placed apart, since the button may sit in an empty state. `series` fills the form in. */
export function useAddRule(series?: SeriesRef): { button: ReactNode; dialog: ReactNode } {
  const [isOpen, setOpen] = useState(false);
  return {
    button: useCan('rules:write') && (
      <Button variant="primary" icon={Plus} onPress={() => setOpen(true)}>
        <FormattedMessage id="rule.add" />
      </Button>
    ),
    dialog: isOpen && <AddRuleDialog series={series} onClose={() => setOpen(false)} />,
  };
}
