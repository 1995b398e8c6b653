import { useCan } from '@valvur/sdk';
import { Button } from '@valvur/ui';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage } from 'react-intl';
import { RegisterGatewayDialog } from './RegisterGatewayDialog.tsx';

/**
 * The two are placed apart: the button may sit in an empty state that the new gateway removes, while the
 * dialog must stay, since it holds the only copy of the password.
 */
export function useRegisterGateway(): { button: ReactNode; dialog: ReactNode } {
  const [isOpen, setOpen] = useState(false);
  return {
    button: useCan('gateways:write') && (
      <Button variant="primary" icon={Plus} onPress={() => setOpen(true)}>
        <FormattedMessage id="register.open" />
      </Button>
    ),
    dialog: isOpen && <RegisterGatewayDialog onClose={() => setOpen(false)} />,
  };
}
