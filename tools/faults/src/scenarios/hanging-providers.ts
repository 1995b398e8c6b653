import { routes } from '@valvur/contracts';
import { until } from '@valvur/testing';
import type { Scenario } from '../scenario.ts';
import { addWebhook } from '../workload/company.ts';
import { READINGS_PER_EXCURSION } from '../workload/excursions.ts';
import { startWebhookReceiver } from '../workload/providers.ts';

/** The mail server and a second webhook take connections and never answer. The first webhook must not notice. */
export const hangingProviders: Scenario = {
  name: 'hanging',
  keepsAlarmsOnTime: true,
  async strike({ workload, mail, demand, notes }) {
    const { owner, ruleId } = workload;
    await using second = await startWebhookReceiver();
    const { actions, ...rule } = await owner.call(routes.getRule, { params: { id: ruleId } });
    const { name, scope, kind, condition, remindEveryMinutes } = rule;
    const body = { name, scope, kind, condition, remindEveryMinutes };
    mail.hangs = second.hangs = true;
    await owner.call(routes.updateRule, {
      params: { id: ruleId },
      body: {
        ...body,
        actions: [...actions, await addWebhook(owner, 'Sample hanging receiver', second.url)],
      },
    });
    await workload.goOnFor(3 * READINGS_PER_EXCURSION);

    for (const channel of ['email', 'webhook'] as const) {
      const { items } = await owner.call(routes.listDeliveries, { query: { channel, limit: 1_000 } });
      const cause = items.find((delivery) => delivery.cause)?.cause;
      demand(!!cause, `The record does not say why ${channel} is failing`);
      notes[`recorded cause, ${channel}`] = cause ?? '';
    }

    mail.hangs = second.hangs = false;
    const { items: alarms } = await owner.call(routes.listAlarms, { query: { limit: 50 } });
    await until('the second webhook to catch up', 250, async () =>
      alarms.every(({ id }) => second.calls.some(({ alarmId }) => alarmId === id)),
    );
  },
};
