import { useMutation } from '@tanstack/react-query';
import type { Attachment, TicketMessage, TicketSide } from '@valvur/contracts';
import { Badge, formatBytes, PlainText, saveFile } from '@valvur/ui';
import { Download, LifeBuoy } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { usePlatform } from '#singletons';
import { ErrorNotice } from '../loading/ErrorNotice.tsx';
import styles from './Conversation.module.css';
import { TICKET_ROUTES } from './sides.ts';

export function Conversation({ messages, side }: { messages: TicketMessage[]; side: TicketSide }): ReactNode {
  const intl = useIntl();
  return (
    <ol className={styles.messages} aria-label={intl.formatMessage({ id: 'ticket.conversation' })}>
      {messages.map((message) => (
        <li key={message.id} className={styles.message} data-side={message.side}>
          <div className={styles.heading}>
            <strong>{message.author || intl.formatMessage({ id: `ticket.author.${message.side}` })}</strong>
            {message.side === 'staff' && message.author && (
              <Badge icon={LifeBuoy}>
                <FormattedMessage id="ticket.author.staff" />
              </Badge>
            )}
            <time dateTime={message.sentAt}>
              {intl.formatDate(message.sentAt, { dateStyle: 'medium', timeStyle: 'short' })}
            </time>
          </div>
          <PlainText>{message.text}</PlainText>
          {message.attachments.map((attachment) => (
            <AttachmentLink key={attachment.id} attachment={attachment} side={side} />
          ))}
        </li>
      ))}
    </ol>
  );
}

function AttachmentLink({ attachment, side }: { attachment: Attachment; side: TicketSide }): ReactNode {
  const intl = useIntl();
  const { api } = usePlatform();
  const { id, name, bytes } = attachment;
  const download = useMutation({
    mutationFn: async () =>
      saveFile(await api.download(TICKET_ROUTES[side].download, { params: { id } }), name),
  });
  return (
    <>
      <button
        type="button"
        className={styles.attachment}
        aria-busy={download.isPending}
        onClick={() => !download.isPending && download.mutate()}
      >
        <Download />
        {name}
        <span>
          {download.isPending ? intl.formatMessage({ id: 'file.downloading' }) : formatBytes(intl, bytes)}
        </span>
      </button>
      <ErrorNotice error={download.error} />
    </>
  );
}
