import { type Ticket, TicketReply, type TicketSide } from '@valvur/contracts';
import { Button, Form, FormActions, FormCard, TextArea, UnsavedGuard } from '@valvur/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useCommand } from '../../queries/hooks.ts';
import { parseByContract } from '../forms/parse-by-contract.ts';
import { useAnnounceChange } from '../forms/useAnnounceChange.ts';
import { useDraft } from '../forms/useDraft.ts';
import { ErrorNotice } from '../loading/ErrorNotice.tsx';
import { AttachmentsField } from './AttachmentsField.tsx';
import { TICKET_ROUTES } from './sides.ts';
import { useAttachments } from './useAttachments.ts';

const BLANK = { text: '' };

export function ReplyForm({ ticket, side }: { ticket: Ticket; side: TicketSide }): ReactNode {
  const intl = useIntl();
  const reply = useCommand(TICKET_ROUTES[side].reply);
  const announce = useAnnounceChange();
  const attachments = useAttachments(side);
  const { draft, change, errorAt, reset, submit } = useDraft(BLANK, ({ text }: typeof BLANK) =>
    parseByContract(TicketReply, { text, attachments: attachments.ids }),
  );
  const isBusy = reply.isPending || attachments.isUploading;

  function finish(): void {
    reset(BLANK);
    attachments.remove(attachments.files);
    announce(intl.formatMessage({ id: 'ticket.reply.sent' }));
  }

  function send(body: TicketReply): void {
    if (!isBusy) reply.mutate({ params: { id: ticket.id }, body }, { onSuccess: finish });
  }

  return (
    <FormCard>
      <Form onSubmit={() => submit(send)}>
        <TextArea
          label={intl.formatMessage({ id: 'ticket.reply' })}
          description={intl.formatMessage({
            id: ticket.status === 'closed' ? 'ticket.reply.reopens' : `ticket.replyHint.${side}`,
          })}
          value={draft.text}
          error={errorAt('text')}
          // What is typed while it is being sent would be cleared with it.
          onChange={(text) => !reply.isPending && change({ text })}
        />
        <AttachmentsField attachments={attachments} />
        <ErrorNotice error={reply.error} />
        <FormActions>
          <Button type="submit" variant="primary" icon={Send} isPending={isBusy}>
            <FormattedMessage id="ticket.reply.send" />
          </Button>
        </FormActions>
      </Form>
      {(draft.text.trim() !== '' || attachments.ids.length > 0) && <UnsavedGuard />}
    </FormCard>
  );
}
