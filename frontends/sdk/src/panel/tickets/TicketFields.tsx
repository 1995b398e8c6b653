import { TICKET_PRIORITIES, type TicketPriority, type TicketSide, TicketStatus } from '@valvur/contracts';
import { Select } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { choiceFilter } from '../lists/choice-filter.ts';

interface PriorityFieldProps {
  value: TicketPriority;
  onChange: (priority: TicketPriority) => void;
}

export function PriorityField({ value, onChange }: PriorityFieldProps): ReactNode {
  const intl = useIntl();
  return (
    <Select
      label={intl.formatMessage({ id: 'ticket.priority' })}
      description={intl.formatMessage({ id: `ticket.priorityHint.${value}` })}
      options={TICKET_PRIORITIES.map((id) => ({
        id,
        label: intl.formatMessage({ id: `ticket.priority.${id}` }),
      }))}
      value={value}
      onChange={onChange}
    />
  );
}

interface TicketFiltersProps {
  side: TicketSide;
  status: TicketStatus | undefined;
  priority: TicketPriority | undefined;
  onStatus: (status: TicketStatus | undefined) => void;
  onPriority: (priority: TicketPriority | undefined) => void;
}

export function TicketFilters({
  side,
  status,
  priority,
  onStatus,
  onPriority,
}: TicketFiltersProps): ReactNode {
  const intl = useIntl();
  return (
    <>
      <Select
        isLabelHidden
        label={intl.formatMessage({ id: 'ticket.status' })}
        {...choiceFilter({
          ids: TicketStatus.options,
          labelOf: (id) => intl.formatMessage({ id: `ticket.status.${side}.${id}` }),
          allLabel: intl.formatMessage({ id: 'ticket.allStatuses' }),
          value: status,
          onChange: onStatus,
        })}
      />
      <Select
        isLabelHidden
        label={intl.formatMessage({ id: 'ticket.priority' })}
        {...choiceFilter({
          ids: TICKET_PRIORITIES,
          labelOf: (id) => intl.formatMessage({ id: `ticket.priority.${id}` }),
          allLabel: intl.formatMessage({ id: 'ticket.allPriorities' }),
          value: priority,
          onChange: onPriority,
        })}
      />
    </>
  );
}
