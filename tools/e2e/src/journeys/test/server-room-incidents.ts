import type { Receiver, Stack } from '@valvur/testing';
import { Webhook } from 'standardwebhooks';
import { expect } from 'vitest';
import { act, fill, follow, press, select, shown, tick } from '../../browser/controls.ts';
import { textOf } from '../../browser/visit.ts';
import { axeViolations } from '../../test/axe.ts';
import { withBearer } from '../../test/customer.ts';
import type { Person } from './person.ts';
import { DOOR_RULE, HEAT_RULE, LEAK_RULE, type Room, setSiteClock, SITE } from './server-room-setup.ts';

export interface Scene {
  admin: Person;
  wall: Person;
  room: Room;
  /** For `expect.poll`: the values with which a rule's alarms have reached the webhook. */
  tickets: (rule: string) => () => number[];
}

/** Reads a receiver as the ticket system would, which refuses what is not signed with the secret. */
export function ticketsAt(receiver: Receiver, secret: string): Scene['tickets'] {
  type Call = { type: string; data: { ruleName: string; value: number } };
  return (rule) => () =>
    receiver.received
      .map(({ body, headers }) => new Webhook(secret).verify(body, headers as Record<string, string>) as Call)
      .filter(({ type, data }) => type === 'alarm.fired' && data.ruleName === rule)
      .map(({ data }) => data.value);
}

const tileOf = ({ page }: Person, name: string) =>
  textOf(page.getByRole('listitem').filter({ hasText: name }));

export async function hangOnWall(wall: Person, link: string) {
  await wall.page.goto(link);
  await expect.poll(tileOf(wall, 'rack')).toContain('21.0 °C');
  await wall.look('server-room-09-wall');
}

/** The leak comes after the door, so by its alarm the door has been judged. */
export async function openDoorAndSpill({ admin, wall, room, tickets }: Scene, name: string) {
  const leaks = tickets(LEAK_RULE)().length;
  await room.report('door', { contact: false });
  await room.report('floor', { water_leak: true });
  await expect.poll(tickets(LEAK_RULE)).toHaveLength(leaks + 1);
  await expect.poll(wall.main).toMatch(/floor Water leak .*Nobody has acknowledged it/);
  await expect.poll(tileOf(wall, 'door')).toContain('Open');
  await wall.look(`${name}-wall`);

  await admin.goTo('Alarms');
  await select(admin.page, 'State', 'Open');
  const alarms = textOf(admin.page.getByRole('table', { name: 'Alarms' }));
  await expect.poll(alarms).toMatch(/Water leak .*Firing/);
  await expect.poll(alarms).not.toContain('Resolved');
  expect(await alarms()).not.toContain(DOOR_RULE);
  await admin.look(`${name}-alarms`);

  await room.report('floor', { water_leak: false });
  await expect.poll(tileOf(wall, 'floor')).toBe('floor Dry Water leak');
}

export async function closeDoor({ wall, room }: Scene) {
  await room.report('door', { contact: true });
  await expect.poll(tileOf(wall, 'door')).toContain('Closed');
  await expect.poll(wall.main).not.toContain(DOOR_RULE);
}

export async function loseCooling({ admin, wall, room, tickets }: Scene) {
  await room.report('rack', { temperature: 23 });
  await room.report('rack', { temperature: 26.5 });
  await expect.poll(tickets(HEAT_RULE)).toEqual([26.5]);
  await expect.poll(tileOf(wall, 'fan')).toContain('On');
  expect(room.fanCommands).toEqual([{ state: 'ON' }]);

  await follow(admin.page, HEAT_RULE);
  await expect.poll(admin.main).toContain('Asked to switch fan on');
  await press(admin.page, 'Acknowledge');
  await admin.page.getByRole('dialog').getByRole('button', { name: 'Acknowledge' }).click();
  await expect.poll(tileOf(wall, 'rack')).toMatch(/26\.5 °C .*Alarm, acknowledged/);
  await admin.look('server-room-11-heat-alarm');
}

/** Night falls by moving the site to where it is. */
export async function openDoorAtNight({ admin, wall, room, tickets }: Scene) {
  await admin.goTo('Settings');
  await follow(admin.page, 'Sites');
  await act(admin.page, SITE, 'Edit');
  await setSiteClock(admin, 1);

  expect(tickets(DOOR_RULE)()).toEqual([]);
  await room.report('door', { contact: false });
  await expect.poll(tickets(DOOR_RULE)).toEqual([1]);
  await expect.poll(wall.main).toContain(DOOR_RULE);
}

export async function planMaintenance({ admin: { page, goTo, look } }: Scene) {
  await goTo('Automations');
  await follow(page, 'Maintenance');
  await press(page, 'Plan maintenance');
  await fill(page, { Name: 'Rewiring' });
  await select(page, 'Applies to', 'The whole company');
  await select(page, 'Ends', 'When someone ends it');
  await look('server-room-12-plan-maintenance');
  await press(page, 'Save');
  await expect
    .poll(textOf(page.getByRole('row', { name: 'Rewiring' })))
    .toMatch(/The whole company .*with no end .*Stay live .*In progress/);
  await look('server-room-13-maintenance');
}

/** The door was left open, so its alarm comes now. */
export async function endMaintenance({ admin: { page, goTo, look }, tickets }: Scene) {
  await goTo('Automations');
  await follow(page, 'Coverage');
  await page.getByRole('link', { name: 'Rewiring' }).waitFor();
  expect(await axeViolations(page, 'main')).toEqual([]);
  await look('server-room-15-coverage');
  await page.getByRole('link', { name: 'Rewiring' }).click();

  expect(tickets(DOOR_RULE)()).toHaveLength(1);
  await press(page, 'End now');
  await expect.poll(textOf(page.getByRole('row', { name: 'Rewiring' }))).toContain('Ended');
  await expect.poll(tickets(DOOR_RULE)).toHaveLength(2);
}

/** Gives the rack's temperatures, as a program gets them. */
export async function fetchReadingsWithKey({ page, goTo, look }: Person, stack: Stack) {
  await goTo('Settings');
  await follow(page, 'API keys');
  await press(page, 'Create key');
  await fill(page, { Name: 'Capacity planning' });
  await tick(page, 'Read telemetry');
  await look('server-room-16-new-key');
  await press(page, 'Create');
  const example = await shown(page, 'Example request');
  await look('server-room-17-key');

  const [, key, url] = /^curl -H 'Authorization: Bearer (\S+)' '(\S+)'$/.exec(example)!;
  const latest = await fetch(url!, { headers: { authorization: `Bearer ${key}` } });
  const { items } = (await latest.json()) as { items: { kind: string; gatewayId: string; value: number }[] };
  const rack = items.find(({ kind }) => kind === 'Temperature');
  expect(rack?.value).toBe(26.5);

  const program = withBearer(stack, key!);
  expect(await program.call('GET', '/api/v1/alarms')).toMatchObject({ status: 403 });
  return program.list(`readings?gatewayId=${rack?.gatewayId}&kind=Temperature`);
}
