import { type AlarmNote, NoteText } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';

/** An acknowledgement needs no words. A later note is nothing without them. */
export function parseNote(
  draft: AlarmNote,
  { needsWords }: { needsWords: boolean },
): ParsedDraft<AlarmNote, AlarmNote> {
  const cause = NoteText.safeParse(draft.cause).data;
  const action = NoteText.safeParse(draft.action).data;
  if (cause === undefined || action === undefined) {
    return {
      errors: {
        cause: cause === undefined ? 'alarm.note.invalid' : undefined,
        action: action === undefined ? 'alarm.note.invalid' : undefined,
      },
    };
  }
  if (needsWords && cause === '' && action === '') return { errors: { cause: 'alarm.note.empty' } };
  return { value: { cause, action }, errors: {} };
}
