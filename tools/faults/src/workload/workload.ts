import { ApiClient, Session } from '@valvur/cli/api';
import { ensureAccounts } from '@valvur/cli/start';
import { routes } from '@valvur/contracts';
import { until } from '@valvur/testing';
import type { Deployment } from '../deployment/deployment.ts';
import { addWebhook, furnishCompany } from './company.ts';
import { type DoorName, DOORS } from './doors.ts';
import { isInExcursion } from './excursions.ts';
import { PanelUser } from './panel-user.ts';
import { startWebhookReceiver, type WebhookReceiver } from './providers.ts';
import { Sender } from './sender.ts';

const GATEWAYS = 24;
const DOOR_TURNS: DoorName[] = ['nats', 'http', 'mqtt'];

/** What goes on throughout a scenario: one company's gateways report, and its owner uses the panel. */
export interface Workload extends AsyncDisposable {
  api: ApiClient;
  owner: Session;
  staff: Session;
  ruleId: string;
  senders: Sender[];
  user: PanelUser;
  webhook: WebhookReceiver;
  /** Gateways go on reporting, so that none is offline, but no further excursion begins. */
  calmDown: () => void;
  /** Until every gateway has had so many more readings acknowledged. */
  goOnFor: (readings: number) => Promise<void>;
}

export async function startWorkload({ plan, sql }: Deployment, seed: number): Promise<Workload> {
  await using opened = new AsyncDisposableStack();
  const stopping = new AbortController();
  const api = new ApiClient(plan.url, stopping.signal);
  await ensureAccounts(api, plan.secrets);
  const owner = new Session(api, plan.secrets.accounts.customer);
  await until('the starting rules', 100, async () => {
    return (await owner.call(routes.listRules, { query: {} })).items.length > 0;
  });

  const webhook = opened.use(await startWebhookReceiver());
  const { gateways, ruleId } = await furnishCompany(owner, GATEWAYS, [
    await addWebhook(owner, 'Sample receiver', webhook.url),
    { type: 'email', to: 'on-call@clinic.example' },
  ]);

  let isCalm = true;
  const senders = await Promise.all(
    gateways.map(async (gateway, index) => {
      const doorName = DOOR_TURNS[index % DOOR_TURNS.length] ?? 'nats';
      return new Sender({
        gateway,
        doorName,
        door: await DOORS[doorName](gateway),
        // MQTT has no message ids, so only its own time keeps a repeat from being a second reading.
        hasClock: doorName === 'mqtt' || index % 2 === 0,
        isInExcursion: (number) => !isCalm && isInExcursion(seed, index, number),
      });
    }),
  );
  const user = new PanelUser(plan.url, await owner.token());
  const running = [...senders, user].map((actor) => actor.run(stopping.signal));
  opened.defer(async () => {
    stopping.abort();
    await Promise.all(running);
  });

  // A rule starts from a new sensor's latest state, so an excursion that ended before that is no alarm.
  await until('the rule to watch every detector', 100, async () => {
    const watches = await sql`select from alerts.watches where rule_id = ${ruleId} and state is not null`;
    return watches.length === GATEWAYS;
  });
  isCalm = false;

  const all = opened.move();
  return {
    api,
    owner,
    staff: new Session(api, plan.secrets.accounts.staff),
    ruleId,
    senders,
    user,
    webhook,
    calmDown: () => void (isCalm = true),
    goOnFor(readings) {
      const goals = senders.map((sender) => ({ sender, count: sender.acknowledged.length + readings }));
      return until('every gateway to be heard again', 100, async () =>
        goals.every(({ sender, count }) => sender.acknowledged.length >= count),
      );
    },
    [Symbol.asyncDispose]: () => all.disposeAsync(),
  };
}
