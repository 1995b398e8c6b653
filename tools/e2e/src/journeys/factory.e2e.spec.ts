import { it } from 'vitest';
import { joinProduct, signIn } from '../browser/visit.ts';
import { reportEnergy } from './test/factory-energy.ts';
import { awaitSensors, importGateways, overheat, sendHistory } from './test/factory-fleet.ts';
import { acceptOffer, downloadInvoice, findSubscriptionInAuditTrail } from './test/factory-invoice.ts';
import { inviteManager, joinFromMail, seeOnlyOwnSite } from './test/factory-manager.ts';
import { addRuleForAllSites, seeAlarmsAt } from './test/factory-rule.ts';
import { arrive } from './test/person.ts';

const product = joinProduct();

// oxlint-disable-next-line vitest/expect-expect -- Its steps hold the assertions.
it('takes a factory with 40 sites from a spreadsheet to its first invoice', async () => {
  const stack = product.stack();
  const owner = await arrive(product, 'desktop');
  const manager = await arrive(product, 'phone');
  await owner.page.goto('/en/login');
  await signIn(owner.page, stack.info.accounts.customer);

  const gateways = await importGateways(owner);
  await sendHistory(gateways);
  await inviteManager(owner, 'Plant 27');
  await joinFromMail(manager, stack);

  await awaitSensors(stack);
  await addRuleForAllSites(owner);
  await overheat(gateways, ['Plant 03', 'Plant 27']);
  await seeAlarmsAt(owner, ['Plant 03', 'Plant 27']);
  await seeOnlyOwnSite(manager, 'Plant 27');

  await reportEnergy(owner);

  const offerNumber = await acceptOffer(owner, stack);
  await downloadInvoice(owner);
  await findSubscriptionInAuditTrail(owner, offerNumber);
}, 300_000);
