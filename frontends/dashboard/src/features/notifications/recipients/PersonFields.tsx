import type { PersonChannel, WeeklyWindow } from '@valvur/contracts';
import { choiceFilter } from '@valvur/sdk/panel';
import { Button, ButtonRow, CheckboxGroup, FieldRow, FormText, Select, WeeklyWindowField } from '@valvur/ui';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { channelsFor, MAX_SHIFTS, type PersonDraft, withChannels } from './recipient-draft.ts';

const OFFICE_HOURS: WeeklyWindow = { days: [1, 2, 3, 4, 5], from: '08:00', to: '18:00' };

interface PersonFieldsProps {
  person: PersonDraft;
  showsErrors: boolean;
  onChange: (person: PersonDraft) => void;
}

/** How and when one person is told. */
export function PersonFields({ person, showsErrors, onChange }: PersonFieldsProps): ReactNode {
  const { type, channels, fallback, shifts } = person;
  const intl = useIntl();
  const labelOf = (id: PersonChannel): string => intl.formatMessage({ id: `delivery.channel.${id}` });
  const setShifts = (changed: WeeklyWindow[]): void => onChange({ ...person, shifts: changed });

  return (
    <>
      <FieldRow>
        <CheckboxGroup
          isInline
          label={intl.formatMessage({ id: 'channels.title' })}
          options={channelsFor(type).map((id) => ({ id, label: labelOf(id) }))}
          value={channels}
          error={
            showsErrors && channels.length === 0 ? intl.formatMessage({ id: 'form.tickOne' }) : undefined
          }
          onChange={(ticked) => onChange(withChannels(person, ticked))}
        />
        <Select
          label={intl.formatMessage({ id: 'recipient.fallback' })}
          {...choiceFilter({
            ids: channelsFor(type).filter((id) => !channels.includes(id)),
            labelOf,
            allLabel: intl.formatMessage({ id: 'recipient.noFallback' }),
            value: fallback ?? undefined,
            onChange: (id) => onChange({ ...person, fallback: id ?? null }),
          })}
        />
      </FieldRow>
      {shifts.map((shift, index) => (
        <WeeklyWindowField
          // A shift has no id, and its fields keep nothing of their own.
          key={index}
          label={intl.formatMessage({ id: 'recipient.shift' }, { number: index + 1 })}
          value={shift}
          showsErrors={showsErrors}
          onChange={(changed) => setShifts(shifts.with(index, changed))}
          action={
            <Button
              variant="quiet"
              icon={Trash2}
              aria-label={intl.formatMessage({ id: 'recipient.shift.remove' }, { number: index + 1 })}
              onPress={() => setShifts(shifts.toSpliced(index, 1))}
            />
          }
        />
      ))}
      <ButtonRow>
        <Button
          icon={Plus}
          isDisabled={shifts.length >= MAX_SHIFTS}
          onPress={() => setShifts([...shifts, OFFICE_HOURS])}
        >
          <FormattedMessage id="recipient.shift.add" />
        </Button>
        <FormText>
          <FormattedMessage id={shifts.length === 0 ? 'recipient.always' : 'recipient.onShift'} />
        </FormText>
      </ButtonRow>
    </>
  );
}
