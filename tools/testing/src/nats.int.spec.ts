import { connect } from '@nats-io/transport-node';
import { NATS_CALLOUT_USER, SERVICES } from '@valvur/contracts';
import { connectAsync } from 'mqtt';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { natsOptionsOf, startTestNats, type TestNats } from './nats.ts';

describe('the broker', () => {
  let nats: TestNats;
  beforeAll(async () => {
    nats = await startTestNats();
  });
  afterAll(() => nats.stop());

  const overMqtt = (username: string, password: string) =>
    connectAsync({ host: '127.0.0.1', port: nats.mqttPort, username, password, reconnectPeriod: 0 });

  async function jetStream(operation: string, body = {}) {
    const operator = await connect(natsOptionsOf(nats.operatorUrl));
    const reply = await operator.request(`$JS.API.${operation}`, JSON.stringify(body), { timeout: 20_000 });
    await operator.close();
    return reply.json<{ streams?: string[] }>();
  }

  it.each(SERVICES)('admits %s, but only to its own subjects', async (service) => {
    const connection = await connect({ servers: nats.url, user: service, pass: nats.passwordOf(service) });
    const everything = connection.subscribe('>');
    expect(String(await everything.closed)).toMatch(/permissions violation/i);
    await connection.close();
  });

  it('refuses a wrong password', async () => {
    await expect(connect({ servers: nats.url, user: 'alerts', pass: 'wrong' })).rejects.toThrow(
      /authorization/i,
    );
  });

  it("refuses a service's password over MQTT", async () => {
    await expect(overMqtt('alerts', nats.passwordOf('alerts'))).rejects.toThrow(/not authorized/i);
  });

  it('asks the callout about anyone else, and refuses them without its approval', async () => {
    const callout = await connect({ servers: nats.url, user: NATS_CALLOUT_USER, pass: nats.calloutPassword });
    const askedAbout: string[] = [];
    callout.subscribe('$SYS.REQ.USER.AUTH', {
      callback: (_error, request) => {
        const claims = JSON.parse(Buffer.from(request.string().split('.')[1]!, 'base64url').toString());
        askedAbout.push(claims.nats.connect_opts.user);
        request.respond('');
      },
    });
    await callout.flush();

    await expect(overMqtt('gateway', 'secret')).rejects.toThrow(/not authorized/i);
    expect(askedAbout).toEqual(['gateway']);
    await callout.close();
  });

  it('keeps its streams over a restart, unless its disk is wiped', async () => {
    await jetStream('STREAM.CREATE.KEPT', { name: 'KEPT' });
    await nats.restart();
    expect((await jetStream('STREAM.NAMES')).streams).toContain('KEPT');
    await nats.restart({ wipe: true });
    expect((await jetStream('STREAM.NAMES')).streams ?? []).not.toContain('KEPT');
  });
});
