import type { RetentionImpact } from '@valvur/contracts';
import { errorMessageOf } from '@valvur/sdk/panel';
import { DeleteConfirmation } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

interface ShorteningConfirmationProps {
  days: number;
  impact: RetentionImpact;
  command: { isPending: boolean; error: Error | null };
  onConfirm: () => void;
  onClose: () => void;
}

/** Says what a shorter retention would delete, before it does. */
export function ShorteningConfirmation(props: ShorteningConfirmationProps): ReactNode {
  const { days, impact, command, onConfirm, onClose } = props;
  const { readings, sensors, before, oldestAt } = impact;
  const intl = useIntl();
  const dayOf = (at: string): string => intl.formatDate(at, { dateStyle: 'long' });
  const title = intl.formatMessage({ id: 'retention.confirm.title' }, { days });
  const wording =
    readings > 0
      ? {
          warning: intl.formatMessage(
            { id: 'retention.confirm.loss' },
            { readings, sensors, oldest: dayOf(oldestAt ?? before), before: dayOf(before) },
          ),
        }
      : {
          warning: intl.formatMessage({ id: 'retention.confirm.noLoss' }, { days }),
          yes: intl.formatMessage({ id: 'retention.confirm.yes' }),
          no: intl.formatMessage({ id: 'form.cancel' }),
        };

  return (
    <DeleteConfirmation
      name={title}
      wording={{ title, ...wording }}
      isPending={command.isPending}
      error={command.error ? intl.formatMessage({ id: errorMessageOf(command.error) }) : undefined}
      onConfirm={onConfirm}
      onClose={onClose}
    />
  );
}
