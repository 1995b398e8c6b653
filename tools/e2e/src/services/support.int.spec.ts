import { readdir } from 'node:fs/promises';
import { Ticket } from '@valvur/contracts';
import { EventFeeds } from '@valvur/kit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { type Owner, type Services, startServices } from '../test/start-services.ts';

let services: Services;
let owner: Owner;
let staff: Services['staff'];
beforeAll(async () => {
  services = await startServices(['content', 'notifications', 'devices']);
  staff = services.staff;
  owner = await services.owner('owner@clinic.example');
});
afterAll(() => services.stop());

type Caller = Services['visitor'];
const open = (caller: Caller, more = {}) =>
  caller.ok('POST', 'tickets', { subject: 'Help', text: 'Please', ...more });
const upload = (caller: Caller, name: string, path = 'attachments') =>
  caller.call('POST', `${path}?name=${encodeURIComponent(name)}`, new Blob(['sample bytes']));

it('carries a conversation with files both ways, and mails the other side', async () => {
  const gateway = await owner.ok('POST', 'gateways', { name: 'Fridge' });
  const log = (await upload(owner, 'Günlük "1".LOG')).body;
  const more = { subject: 'No readings', priority: 'urgent', gatewayId: gateway.id, attachments: [log.id] };
  const { id, number } = await open(owner, more);

  await expect
    .poll(() => services.mailTo('support@valvur.example'))
    .toMatchObject([
      {
        subject: `[#${number}] No readings`,
        text: expect.stringMatching(/Sample clinic.*Acil.*Fridge.*Günlük/s),
      },
    ]);
  expect(await staff.list(`admin/tickets?status=open&search=%23${number}`)).toMatchObject([
    { id, urgency: 3 },
  ]);
  const file = await staff.call('GET', `admin/attachments/${log.id}`);
  expect(String(file.bytes)).toBe('sample bytes');
  expect(file.headers.get('content-disposition')).toMatch(/^attachment;.*G%C3%BCnl%C3%BCk/);

  const guide = (await upload(staff, 'guide.pdf', 'admin/attachments')).body;
  await staff.ok('POST', `admin/tickets/${id}/messages`, { text: 'Try <this>', attachments: [guide.id] });

  await expect
    .poll(() => services.mailTo(owner.email))
    .toMatchObject([
      { text: expect.stringMatching(new RegExp(`Try <this>.*/en/backend/supports/${id}`, 's')) },
    ]);
  expect(Ticket.parse(await owner.ok('GET', `tickets/${id}`))).toMatchObject({
    status: 'answered',
    messages: [
      { side: 'customer', author: owner.email, attachments: [{ bytes: 12 }] },
      { side: 'staff', author: '', attachments: [{ name: 'guide.pdf' }] },
    ],
  });
  expect((await owner.call('GET', `attachments/${guide.id}`)).status).toBe(200);

  await owner.ok('PATCH', `tickets/${id}`, { status: 'closed' });
  expect(await owner.ok('POST', `tickets/${id}/messages`, { text: 'Again' })).toMatchObject({
    status: 'open',
  });
  await expect.poll(() => services.mailTo('support@valvur.example')).toHaveLength(2);

  await owner.ok('DELETE', `gateways/${gateway.id}`);
  await expect
    .poll(() => owner.ok('GET', `tickets/${id}`))
    .toMatchObject({ gatewayId: null, gatewayName: null });
});

it("refuses a program, and a file that is not the writer's own, and then stores no ticket", async () => {
  const theirs = (await upload(staff, 'note.txt', 'admin/attachments')).body;

  expect((await upload(owner, 'setup.exe')).body).toMatchObject({ code: 'file_type_refused' });
  expect((await owner.call('GET', `attachments/${theirs.id}`)).status).toBe(404);
  const refused = await owner.call('POST', 'tickets', {
    subject: 'Stolen',
    text: 'x',
    attachments: [theirs.id],
  });
  expect(refused.body.errors).toMatchObject([{ path: 'attachments' }]);
  expect(await owner.list('tickets?search=Stolen')).toEqual([]);
});

it("shows a member who is limited to a site their own tickets and their gateways'", async () => {
  const site = await owner.ok('POST', 'sites', { name: 'Ward', timeZone: 'UTC' });
  const gateway = await owner.ok('POST', 'gateways', { name: 'Ward fridge', siteId: site.id });
  const nurse = await services.member(owner, 'nurse@clinic.example', { role: 'viewer', siteIds: [site.id] });
  await open(owner, { subject: 'About the ward', gatewayId: gateway.id });
  await open(owner, { subject: 'About the bill' });
  await open(nurse, { subject: 'Mine' });

  expect(await nurse.list('tickets?sort=number')).toMatchObject([
    { subject: 'About the ward' },
    { subject: 'Mine' },
  ]);
});

it('mails an answer to nobody who can no longer read the ticket, and to the admins for an API key', async () => {
  const boss = await services.owner('boss@clinic.example');
  const site = await boss.ok('POST', 'sites', { name: 'Elsewhere', timeZone: 'UTC' });
  const moved = await services.member(boss, 'moved@clinic.example', { role: 'viewer' });
  const { secret } = await boss.ok('POST', 'api-keys', { name: 'Desk', scopes: ['support:use'] });
  const tickets = [
    await open(boss),
    await open(services.callerWith(async () => ({ authorization: `Bearer ${secret}` }))),
  ];
  await moved.ok('POST', `tickets/${tickets[0].id}/messages`, { text: 'Me too' });
  await boss.ok('PUT', `members/${moved.id}`, { role: 'viewer', siteIds: [site.id] });
  await services.running.notifications.app.get(EventFeeds).catchUp('identity');

  for (const { id } of tickets) await staff.ok('POST', `admin/tickets/${id}/messages`, { text: 'Done' });

  await expect.poll(() => services.mailTo(boss.email)).toHaveLength(2);
  expect(await boss.list('deliveries?topic=support')).toMatchObject([{ to: boss.email }, { to: boss.email }]);
});

it("erases a closed company's tickets and files", async () => {
  const leaver = await services.owner('leaver@clinic.example', 'Leaving');
  const files = async () =>
    (await readdir(`${services.dir}/files`, { recursive: true })).filter((name) => name.length > 2);
  const before = await files();
  await open(leaver, { subject: 'Goodbye', attachments: [(await upload(leaver, 'a.txt')).body.id] });
  await leaver.ok('POST', '/storage/v1/bucket', { name: 'leaving' });
  await leaver.ok('POST', '/storage/v1/object/leaving/b.txt', new Blob(['b']));
  expect(await files()).toHaveLength(before.length + 2);

  await leaver.ok('POST', 'account/deletion', { password: leaver.password });

  await expect.poll(files).toEqual(before);
  expect(await staff.list('admin/tickets?search=Goodbye')).toEqual([]);
});
