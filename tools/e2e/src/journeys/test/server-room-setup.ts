import { expect } from 'vitest';
import { field, fill, follow, press, search, select, shown } from '../../browser/controls.ts';
import { connectAsShown, nameGateway } from '../../browser/gateway-wizard.ts';
import { signIn, textOf } from '../../browser/visit.ts';
import type { Person } from './person.ts';
import { zoneWhereItIs } from './zones.ts';

export const SITE = 'Head office';
export const LEAK_RULE = 'Water leak';
export const HEAT_RULE = 'Cooling has failed';
export const DOOR_RULE = 'Door open after hours';

const GATEWAY = 'Server room';
const WEBHOOK = 'Ticket system';

export async function signInToPanel({ page, main }: Person, account: { email: string; password: string }) {
  await page.goto('/en/login');
  await signIn(page, account);
  await expect.poll(main).toContain('Add your first gateway');
}

/** Saves the open site with a zone in which it is now that hour. */
export async function setSiteClock({ page }: Person, hour: number) {
  const zone = zoneWhereItIs(hour).replace('_', ' ');
  await search(page, 'Time zone', zone.split('/')[1]!, zone);
  await press(page, 'Save');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

export async function addSiteAtNoon(admin: Person) {
  const { page, main, goTo, look } = admin;
  await goTo('Settings');
  await follow(page, 'Sites');
  await press(page, 'Add site');
  await fill(page, { Name: SITE });
  await setSiteClock(admin, 12);
  await expect.poll(main).toContain(SITE);
  await look('server-room-01-sites');
}

/** Zigbee2MQTT, with a thermometer, a leak sensor, a door contact and a plug that does as it is told. */
export async function connectRoom({ page, main, goTo, look }: Person) {
  await goTo('Dashboard');
  await follow(page, 'Add a gateway');
  await select(page, 'Type', 'Zigbee2MQTT');
  await search(page, 'Site', SITE);
  await nameGateway(page, GATEWAY);
  await look('server-room-02-gateway-set-up');
  const { client, code } = await connectAsShown(page);
  const report = (device: string, state: object) =>
    client.publishAsync(`zigbee2mqtt/${code}/${device}`, JSON.stringify(state), { qos: 1 });

  const fanCommands: object[] = [];
  client.on('message', (_topic, payload) => {
    fanCommands.push(JSON.parse(payload.toString()));
    void report('fan', fanCommands.at(-1)!);
  });
  await client.subscribeAsync(`zigbee2mqtt/${code}/fan/set`);

  await report('rack', { temperature: 21, humidity: 40 });
  await report('floor', { water_leak: false });
  await report('door', { contact: true });
  await report('fan', { state: 'OFF' });
  for (const device of ['rack', 'floor', 'door', 'fan'])
    await page.getByRole('link', { name: device }).waitFor();
  await press(page, 'Go to the gateway');
  await expect.poll(main).toMatch(/Server room Online .*21\.0 °C/);
  await look('server-room-03-gateway');
  return { report, fanCommands };
}

export type Room = Awaited<ReturnType<typeof connectRoom>>;

/** The company began with a rule for leaks. Gives the secret that the webhook's calls are signed with. */
export async function sendLeaksToWebhook(admin: Person, url: string) {
  const { page, goTo, look } = admin;
  await goTo('Automations');
  await follow(page, LEAK_RULE);
  await addAction(admin, 'Call a webhook');
  await press(page, 'Add one by its URL');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill(WEBHOOK);
  await dialog.getByLabel('Address').fill(url);
  await look('server-room-04-webhook');
  await press(page, 'Save');
  const secret = await shown(page, 'secret');
  await press(page, 'I have copied it');
  await saveRule(admin, LEAK_RULE, /“Wet”, raise an alarm, tell the owners,? and call a webhook/);
  return secret;
}

export async function startFanWhenHeatRises(admin: Person) {
  const { page, look } = admin;
  await follow(page, 'Add rule');
  await fill(page, { Name: HEAT_RULE });
  await search(page, 'Sensor', 'rack', `rack · ${GATEWAY}`);
  await select(page, 'Condition', 'Changes quickly');
  await select(page, 'Direction', 'Rising');
  await fill(page, { 'By at least': '4', Within: '10' });
  await callWebhook(admin);
  await addAction(admin, 'Switch a relay or plug');
  await search(page, 'Relay or plug', 'fan', `fan · ${GATEWAY}`);
  await look('server-room-05-rate-rule');
  await saveRule(admin, HEAT_RULE, /Temperature rises by 4 °C within 10 min.* and switch a relay or plug/);
}

export async function watchDoorAtNight(admin: Person) {
  const { page, look } = admin;
  await follow(page, 'Add rule');
  await search(page, 'Sensor', 'door', `door · ${GATEWAY}`);
  await select(page, 'Start from a preset', DOOR_RULE);
  expect(await field(page, 'Name').inputValue()).toBe(DOOR_RULE);
  await callWebhook(admin);
  await look('server-room-06-door-rule');
  await saveRule(admin, DOOR_RULE, /“door”, every day 20:00–07:00: if .* reads “Open”/);
  await look('server-room-07-rules');
}

/** Gives the screen's link. */
export async function makeWallScreen({ page, main, goTo, look }: Person) {
  await goTo('Screens');
  await follow(page, 'Add screen');
  await fill(page, { Name: 'Operations wall' });
  for (const device of ['rack', 'floor', 'door', 'fan'])
    await search(page, 'Add a sensor', device, `${device} · ${GATEWAY}`);
  await expect.poll(main).toMatch(/Preview .*Operations wall .*21\.0 °C/);
  await press(page, 'Save');
  const link = await page.getByRole('link', { name: 'Open', exact: true }).getAttribute('href');
  await look('server-room-08-screen');
  return link!;
}

async function addAction({ page }: Person, action: string) {
  await press(page, 'Add an action');
  await page.getByRole('menuitem', { name: action }).click();
}

async function callWebhook(admin: Person) {
  await addAction(admin, 'Call a webhook');
  await search(admin.page, 'Call the webhook', WEBHOOK);
}

async function saveRule({ page }: Person, name: string, sentence: RegExp) {
  await press(page, 'Save rule');
  await expect.poll(textOf(page.getByRole('row', { name }))).toMatch(sentence);
}
