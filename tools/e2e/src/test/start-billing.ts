import { BillingRun } from '@valvur/billing';
import { DEFAULT_TIME_ZONE, type Plan, termsFrom } from '@valvur/contracts';
import { vi } from 'vitest';
import { startServices } from './start-services.ts';

/** Billing with all that it talks to, on a calendar that the test turns. */
export async function startBilling(settings: Record<string, string> = {}) {
  const services = await startServices(
    ['devices', 'telemetry', 'notifications', 'content', 'billing'],
    settings,
  );
  const { staff, visitor, rig } = services;
  const run = () => services.running.billing.app.get(BillingRun).run();
  const today = () => rig.clock.now().toLocaleDateString('sv', { timeZone: DEFAULT_TIME_ZONE });
  const turnTo = (day: string) => void (rig.clock.time = Date.parse(`${day}T09:00:00Z`));
  let customers = 0;

  /** An owner with billing details, and a sent offer for 2 gateways and 10 sensors at the sample prices. */
  async function offered(
    plan: Plan,
    { office = 'TR', discountPercent = 0, language = 'en', ...more }: Record<string, unknown> = {},
  ) {
    const owner = await services.owner(`owner${++customers}@clinic.example`);
    const profile = {
      legalName: 'Şifa Kliniği A.Ş.',
      address: 'Sample street 1',
      city: 'İzmir',
      country: office,
      taxNumber: '1234567890',
    };
    await owner.ok('PUT', 'billing/profile', { ...profile, email: owner.email, language });
    const wanted = {
      plan,
      currency: office === 'TR' ? 'TRY' : 'EUR',
      quantities: { gateway: 2, sensor: 10 },
      discountPercent,
    };
    const terms = termsFrom(await visitor.ok('GET', 'prices'), wanted as never);
    const details = {
      name: 'Sample',
      email: owner.email,
      office,
      country: office,
      language,
      terms,
      validUntil: today(),
      ...more,
    };
    const offer = await staff.ok('POST', 'admin/offers', details);
    await staff.ok('POST', `admin/offers/${offer.id}/sending`);
    const mail = await vi.waitUntil(async () => (await services.mailTo(owner.email))[0], 30_000);
    const [, token] = /token=(\S+)/.exec(mail.text)!;
    return { owner, offer, details, mail, token };
  }

  async function subscribed(...offer: Parameters<typeof offered>) {
    const { owner, token } = await offered(...offer);
    const { contractRevision } = await owner.ok('POST', 'offers/lookup', { token });
    const { id } = await owner.ok('POST', 'offers/acceptance', { token, contractRevision });
    const invoices = () => owner.list('invoices?sort=id');
    return { owner, id, path: `subscriptions/${id}`, payPath: `pay/${owner.companyId}-${id}`, invoices };
  }

  return { ...services, run, today, turnTo, offered, subscribed };
}

export type Billing = Awaited<ReturnType<typeof startBilling>>;
