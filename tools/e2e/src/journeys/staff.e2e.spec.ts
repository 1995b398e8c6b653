import { startIyzico, type TestIyzico } from '@valvur/testing';
import { afterAll, it } from 'vitest';
import { runProduct, signIn } from '../browser/visit.ts';
import { arrive } from './test/person.ts';
import { answerTicket, publishArticle, readArticle } from './test/staff-desk.ts';
import {
  confirmTransfer,
  exportInvoices,
  payTheRestByCard,
  readAuditTrail,
  readRevenue,
  refundWithLostAnswer,
} from './test/staff-money.ts';
import { acceptOffer, answerDemoRequest, askForDemo, askForQuote, sendOffer } from './test/staff-sale.ts';

let iyzico: TestIyzico;

const product = runProduct(async () => {
  iyzico = await startIyzico();
  // For 14 hours a day its date is behind the default zone's, so a form that took that one would be refused.
  return { env: { ...iyzico.env, BILLING_TIME_ZONE: 'Pacific/Pago_Pago' } };
});

afterAll(() => iyzico?.[Symbol.asyncDispose]());

// oxlint-disable-next-line vitest/expect-expect -- Its steps hold the assertions.
it('takes staff from a demo request to a paid invoice, an answered ticket and an article', async () => {
  const stack = product.stack();
  const buyer = await arrive(product, 'phone');
  const staff = await arrive(product, 'desktop');
  await staff.page.goto('/en/login');
  await signIn(staff.page, stack.info.accounts.staff);

  await askForDemo(buyer);
  await answerDemoRequest(staff);
  await askForQuote(buyer);
  await sendOffer(staff);
  await acceptOffer(buyer, stack);

  await confirmTransfer(staff);
  await payTheRestByCard(buyer);
  await readRevenue(staff);
  await exportInvoices(staff);
  await refundWithLostAnswer(staff, iyzico);

  await answerTicket(staff, stack);
  await publishArticle(staff);
  await readArticle(buyer);
  await readAuditTrail(staff);
}, 300_000);
