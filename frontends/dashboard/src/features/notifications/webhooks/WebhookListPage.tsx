import { type NamedQuery, type Webhook, webhookRoutes } from '@valvur/contracts';
import { LANGUAGES } from '@valvur/sdk';
import { usePagedList, useRowCommand } from '@valvur/sdk/panel';
import { actionsColumn, Button, type DataColumn, type MenuAction } from '@valvur/ui';
import { KeyRound, Pencil, Plus, Power, Trash2, Webhook as WebhookIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, type IntlShape, useIntl } from 'react-intl';
import { restricted } from '../../../access/restricted.tsx';
import { RemovalDialog } from '../../../forms/RemovalDialog.tsx';
import { ActiveBadge } from '../ActiveBadge.tsx';
import { NamedListPage } from '../NamedListPage.tsx';
import { useTestMessage } from '../test-messages/useTestMessage.tsx';
import { useNamedView } from '../useNamedView.ts';
import { RotateSecretDialog } from './RotateSecretDialog.tsx';
import { WebhookDialog } from './WebhookDialog.tsx';

type Task = { type: 'edit'; webhook?: Webhook } | { type: 'rotate' | 'delete'; webhook: Webhook };

export const WebhookListPage = restricted('notifications:manage', 'webhooks.title', WebhookList);

function WebhookList(): ReactNode {
  const intl = useIntl();
  const view = useNamedView();
  const list = usePagedList(webhookRoutes.listWebhooks, view, { changedBy: ['notifications.webhook.'] });
  const test = useTestMessage(webhookRoutes.testWebhook);
  const change = useRowCommand(webhookRoutes.changeWebhook);
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);

  function toggle({ id, name, active }: Webhook): void {
    const done = intl.formatMessage({ id: active ? 'webhook.turnedOff' : 'webhook.turnedOn' }, { name });
    change({ params: { id }, body: { active: !active } }, done);
  }

  function actionsOf(webhook: Webhook): MenuAction[] {
    const rotate = {
      label: intl.formatMessage({ id: 'webhook.rotate' }),
      icon: KeyRound,
      onAction: () => setTask({ type: 'rotate', webhook }),
    };
    return [
      test.actionFor(webhook),
      {
        label: intl.formatMessage({ id: 'notifications.edit' }),
        icon: Pencil,
        onAction: () => setTask({ type: 'edit', webhook }),
      },
      {
        label: intl.formatMessage({ id: webhook.active ? 'webhook.turnOff' : 'webhook.turnOn' }),
        icon: Power,
        onAction: () => toggle(webhook),
      },
      ...(webhook.format === 'standard' ? [rotate] : []),
      {
        label: intl.formatMessage({ id: 'notifications.delete' }),
        icon: Trash2,
        isDestructive: true,
        onAction: () => setTask({ type: 'delete', webhook }),
      },
    ];
  }

  return (
    <NamedListPage
      subject="webhooks"
      icon={WebhookIcon}
      view={view}
      list={list}
      columns={[...columnsOf(intl), actionsColumn(intl, { nameOf: ({ name }) => name, actionsOf })]}
      addButton={
        <Button variant="primary" icon={Plus} onPress={() => setTask({ type: 'edit' })}>
          <FormattedMessage id="webhook.add" />
        </Button>
      }
    >
      {test.dialog}
      {task?.type === 'edit' && <WebhookDialog webhook={task.webhook} onClose={close} />}
      {task?.type === 'rotate' && <RotateSecretDialog webhook={task.webhook} onClose={close} />}
      {task?.type === 'delete' && (
        <RemovalDialog
          subject="webhook"
          name={task.webhook.name}
          route={webhookRoutes.deleteWebhook}
          request={{ params: { id: task.webhook.id } }}
          onClose={close}
        />
      )}
    </NamedListPage>
  );
}

function columnsOf(intl: IntlShape): DataColumn<Webhook, NamedQuery['sort']>[] {
  return [
    { header: intl.formatMessage({ id: 'form.name' }), sort: 'name', cell: ({ name }) => name },
    { header: intl.formatMessage({ id: 'webhook.url' }), cell: ({ host }) => host },
    {
      header: intl.formatMessage({ id: 'webhook.format' }),
      cell: ({ format }) => intl.formatMessage({ id: `webhook.format.${format}` }),
    },
    {
      header: intl.formatMessage({ id: 'notifications.language' }),
      cell: ({ language }) => LANGUAGES[language].nativeName,
    },
    {
      header: intl.formatMessage({ id: 'delivery.state' }),
      cell: ({ active }) => <ActiveBadge isActive={active} />,
    },
  ];
}
