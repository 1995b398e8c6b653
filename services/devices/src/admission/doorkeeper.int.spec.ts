import { subjects } from '@valvur/contracts';
import { Database } from '@valvur/kit';
import { expect, it } from 'vitest';
import { startDevices } from '../test/start-devices.ts';

it("gives telemetry's nameless knock a verdict only while a gateway could get one", async () => {
  const { rig, get } = await startDevices();
  const asTelemetry = { noMux: true, reply: `${subjects.inbox('telemetry')}.sample`, timeout: 20_000 };
  const nobody = JSON.stringify({ code: '', secret: '' });
  const knock = async () => (await rig.operator.request(subjects.admission, nobody, asTelemetry)).string();
  expect(JSON.parse(await knock())).toEqual({ refusal: 'wrong_credentials' });

  await get(Database).sql`alter table gateway_secrets rename to out_of_reach`;

  expect(await knock()).toBe('');
});
