import type { UseMutationResult } from '@tanstack/react-query';
import { type AlarmNote, type LinkedAlarm, NoteText } from '@valvur/contracts';
import { FormText } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { type Rule, useFields } from '../forms/useFields.ts';

const NOTE: Rule<string> = { parse: (text) => NoteText.safeParse(text).data, error: 'field.note.invalid' };

interface AcknowledgeFormProps {
  reader: string;
  action: UseMutationResult<LinkedAlarm, Error, AlarmNote>;
}

export function AcknowledgeForm({ reader, action }: AcknowledgeFormProps): ReactNode {
  const { field, submit } = useFields({ cause: NOTE, action: NOTE });
  return (
    <ActionForm action={action} submitLabel="alarmLink.acknowledge" onSubmit={submit(action.mutate)}>
      <Field kind="cause" {...field('cause')} />
      <Field kind="action" {...field('action')} />
      <FormText>
        <FormattedMessage id="alarmLink.effect" values={{ reader }} />
      </FormText>
    </ActionForm>
  );
}
