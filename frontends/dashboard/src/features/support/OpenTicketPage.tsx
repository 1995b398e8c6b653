import { Id, OpenTicket, ticketRoutes } from '@valvur/contracts';
import { useCommand, usePathTo } from '@valvur/sdk';
import {
  AttachmentsField,
  ErrorNotice,
  parseByContract,
  PriorityField,
  useAttachments,
  useDraft,
} from '@valvur/sdk/panel';
import {
  AFTER_SAVING,
  Button,
  FieldRow,
  Form,
  FormActions,
  FormCard,
  LinkButton,
  Page,
  showToast,
  TextArea,
  TextField,
  UnsavedGuard,
} from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate, useSearchParams } from 'react-router';
import { GatewayPicker } from '../gateways/GatewayPicker.tsx';

type TicketDraft = Omit<OpenTicket, 'attachments'>;

/** `?gatewayId=` chooses the gateway that the ticket is about. */
export function OpenTicketPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const open = useCommand(ticketRoutes.openTicket);
  const attachments = useAttachments('customer');
  const { draft, change, errorAt, submit } = useDraft(
    {
      subject: '',
      text: '',
      priority: 'normal',
      gatewayId: Id.safeParse(query.get('gatewayId')).data ?? null,
    },
    (typed: TicketDraft) => parseByContract(OpenTicket, { ...typed, attachments: attachments.ids }),
  );
  const isBusy = open.isPending || attachments.isUploading;
  const hasContent = (draft.subject + draft.text).trim() !== '' || attachments.ids.length > 0;

  function show({ id }: { id: string }): void {
    showToast({ message: intl.formatMessage({ id: 'support.opened' }) });
    void navigate(pathTo('ticket', { id }), AFTER_SAVING);
  }

  function send(body: OpenTicket): void {
    if (!isBusy) open.mutate({ body }, { onSuccess: show });
  }

  return (
    <Page
      title={intl.formatMessage({ id: 'support.open' })}
      parent={{ to: pathTo('support'), label: intl.formatMessage({ id: 'support.title' }) }}
    >
      <FormCard>
        <Form onSubmit={() => submit(send)}>
          <TextField
            label={intl.formatMessage({ id: 'ticket.subject' })}
            value={draft.subject}
            error={errorAt('subject')}
            onChange={(subject) => change({ subject })}
          />
          <FieldRow>
            <PriorityField value={draft.priority} onChange={(priority) => change({ priority })} />
            <GatewayPicker
              label={intl.formatMessage({ id: 'support.gateway' })}
              value={draft.gatewayId ?? undefined}
              onChange={(gatewayId) => change({ gatewayId: gatewayId ?? null })}
            />
          </FieldRow>
          <TextArea
            label={intl.formatMessage({ id: 'support.text' })}
            description={intl.formatMessage({ id: 'support.text.description' })}
            rows={8}
            value={draft.text}
            error={errorAt('text')}
            onChange={(text) => change({ text })}
          />
          <AttachmentsField attachments={attachments} />
          <ErrorNotice error={open.error} />
          <FormActions>
            <LinkButton to={pathTo('support')}>
              <FormattedMessage id="form.cancel" />
            </LinkButton>
            <Button type="submit" variant="primary" isPending={isBusy}>
              <FormattedMessage id="form.send" />
            </Button>
          </FormActions>
        </Form>
      </FormCard>
      {hasContent && <UnsavedGuard />}
    </Page>
  );
}
