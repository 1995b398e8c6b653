import { type Alarm, type AlarmEvidence, type AlarmNote, alarmRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { FormDialog, useAnnounceChange, useDraft } from '@valvur/sdk/panel';
import { FormText, TextField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { parseNote } from './note-draft.ts';

/** Acknowledges a firing alarm, or adds a note to any other. */
export function NoteDialog({ alarm, onClose }: { alarm: Alarm; onClose: () => void }): ReactNode {
  const intl = useIntl();
  const command = useCommand(alarmRoutes.acknowledgeAlarm);
  const announce = useAnnounceChange();
  const isFiring = alarm.state === 'firing';
  const subject = isFiring ? 'acknowledge' : 'note';
  const name = alarm.ruleName;
  const { draft, change, errorOf, submit } = useDraft({ cause: '', action: '' }, (typed: AlarmNote) =>
    parseNote(typed, { needsWords: !isFiring }),
  );

  /** The alarm may have ended while the dialog was open, and then it only took the note. */
  function onSuccess({ acknowledgedAt }: AlarmEvidence): void {
    const id = isFiring && acknowledgedAt ? 'alarm.acknowledge.done' : 'alarm.note.done';
    announce(intl.formatMessage({ id }, { name }));
    onClose();
  }

  return (
    <FormDialog
      title={intl.formatMessage({ id: `alarm.${subject}.title` }, { name })}
      submitLabel={intl.formatMessage({ id: `alarm.${subject}` })}
      command={command}
      onSubmit={() => submit((body) => command.mutate({ params: { id: alarm.id }, body }, { onSuccess }))}
      onClose={onClose}
    >
      <FormText>
        <FormattedMessage id={`alarm.${subject}.effect`} />
      </FormText>
      {(['cause', 'action'] as const).map((field) => (
        <TextField
          key={field}
          label={intl.formatMessage({ id: `alarm.note.${field}` })}
          placeholder={intl.formatMessage({ id: `alarm.note.${field}.example` })}
          value={draft[field]}
          error={errorOf(field)}
          onChange={(text) => change({ [field]: text })}
        />
      ))}
    </FormDialog>
  );
}
