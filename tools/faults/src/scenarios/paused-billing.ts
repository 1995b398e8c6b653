import { setTimeout } from 'node:timers/promises';
import { routes, termsFrom } from '@valvur/contracts';
import { until } from '@valvur/testing';
import type { Trial } from '../scenario.ts';
import { pauseWhileWriting } from './pause-while-writing.ts';

const ACCOUNTS = 'accounts@clinic.example';
const DAY_MS = 24 * 60 * 60_000;

/** By then a monthly rental has had its first invoice and two more. */
const DAYS_AHEAD = 75;
const INVOICES = 3;

const AFTERMATH_MS = 5_000;

/** So that the owner's token is still good by billing's clock. */
export const LONG_TOKENS = { ACCESS_TOKEN_SECONDS: String((2 * DAYS_AHEAD * DAY_MS) / 1000) };

const LATER = {
  NODE_OPTIONS: `--import=${new URL('shift-clock.ts', import.meta.url).href}`,
  CLOCK_SHIFT_MS: String(DAYS_AHEAD * DAY_MS),
};

/** One replica sleeps half way through issuing renewals, the other issues them, and the first wakes. */
export async function pauseBillingInMidRun(trial: Trial): Promise<void> {
  const { deployment, mail, demand, notes } = trial;
  const { sql } = deployment;
  const [first, second] = deployment.replicasOf('billing');
  if (!first || !second) throw new Error('This needs two replicas');
  const invoiceNumbers = async (): Promise<string[]> =>
    (await sql<{ number: string }[]>`select number from billing.invoices`).map(({ number }) => number);

  await subscribe(trial);
  await Promise.all([first.stop(), second.stop()]);
  await pauseWhileWriting(deployment, first, 'billing.invoices', {
    provoke: () => first.start(LATER),
    async meanwhile() {
      await second.start(LATER);
      await until('the renewals', 250, async () => (await invoiceNumbers()).length >= INVOICES);
    },
  });
  const subjects = (): string[] =>
    mail.mails.filter(({ to }) => to === ACCOUNTS).map(({ subject }) => subject);
  await until('every invoice to be mailed', 250, async () =>
    (await invoiceNumbers()).every((number) => subjects().some((subject) => subject.includes(number))),
  );
  await setTimeout(AFTERMATH_MS);

  const numbers = await invoiceNumbers();
  demand(numbers.length === INVOICES, `${numbers.length} invoices were issued instead of ${INVOICES}`);
  demand(new Set(subjects()).size === subjects().length, `Billing repeated itself: ${subjects().join('; ')}`);
  notes['invoices'] = numbers.length;
}

async function subscribe({ workload: { api, owner, staff }, mail }: Trial): Promise<void> {
  const party = { email: ACCOUNTS, country: 'TR', language: 'en' } as const;
  const address = { legalName: 'Sample', address: 'Sample', city: 'Sample', taxNumber: '1' };
  await owner.call(routes.setBillingProfile, { body: { ...party, ...address } });
  const terms = termsFrom(await api.call(routes.getPublicPrices, {}), {
    plan: 'rental_monthly',
    currency: 'TRY',
    quantities: { gateway: 100, sensor: 100 },
    discountPercent: 0,
  });
  const body = { ...party, name: 'Sample', office: 'TR', terms, validUntil: '2999-01-01' } as const;
  const offer = await staff.call(routes.draftOffer, { body }, 'offer');
  await staff.call(routes.sendOffer, { params: { id: offer.id } });

  const mailedToken = (): string | undefined =>
    /token=(\S+)/.exec(mail.mails.find(({ to }) => to === ACCOUNTS)?.text ?? '')?.[1];
  await until('the offer', 100, async () => mailedToken() !== undefined);
  await owner.call(routes.acceptOffer, { body: { token: mailedToken() ?? '', contractRevision: 1 } });
}
