import { Actor } from '@valvur/contracts';
import { choiceFilter } from '@valvur/sdk/panel';
import { DateRangeField, dateRangeOf, FilterBar, Select, type TableView } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { AUDIT_KINDS, type AuditView } from './audit-view.ts';

export function AuditFilterBar({ view }: { view: TableView<AuditView> }): ReactNode {
  const intl = useIntl();
  const { kind, actorType, start, end } = view.values;
  const allLabel = intl.formatMessage({ id: 'filter.all' });

  return (
    <FilterBar>
      <Select
        label={intl.formatMessage({ id: 'audit.kind' })}
        {...choiceFilter({
          ids: AUDIT_KINDS,
          labelOf: (id) => intl.formatMessage({ id: `audit.kind.${id}` }),
          allLabel,
          value: kind,
          onChange: (id) => view.change({ kind: id }),
        })}
      />
      <Select
        label={intl.formatMessage({ id: 'audit.who' })}
        {...choiceFilter({
          ids: Actor.shape.type.options,
          labelOf: (id) => intl.formatMessage({ id: `audit.actor.${id}` }),
          allLabel,
          value: actorType,
          onChange: (id) => view.change({ actorType: id }),
        })}
      />
      <DateRangeField
        label={intl.formatMessage({ id: 'telemetry.dates' })}
        value={dateRangeOf(start, end)}
        onChange={(range) => view.change({ start: range?.start, end: range?.end })}
      />
    </FilterBar>
  );
}
