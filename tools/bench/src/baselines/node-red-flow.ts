import { join } from 'node:path';
import { natsOptionsOf, type StackInfo } from '@valvur/testing';
import { LIMIT_CELSIUS } from '../rig/fleet.ts';

/** No stream of Valvur's takes these topics. */
export const PEER = { root: 'peer', reports: 'peer-stored', table: 'node_red' };

export const REPORT_EVERY = 500;

/** Node-RED's user folder, by file name: MQTT in, one threshold, and one pooled INSERT a message. */
export function flowFiles(
  stack: StackInfo,
  installDir: string,
  messageCount: number,
): Record<string, string> {
  const { user, pass } = natsOptionsOf(stack.natsUrl);
  const flow = [
    { id: 'tab', type: 'tab' },
    { id: 'broker', type: 'mqtt-broker', broker: '127.0.0.1', port: stack.mqttPort, protocolVersion: 4 },
    {
      id: 'in',
      z: 'tab',
      type: 'mqtt in',
      broker: 'broker',
      topic: `${PEER.root}/#`,
      qos: '0',
      datatype: 'utf8',
      wires: [['store']],
    },
    {
      id: 'store',
      z: 'tab',
      type: 'function',
      func: storingCode(messageCount),
      outputs: 2,
      wires: [['report'], []],
    },
    { id: 'report', z: 'tab', type: 'mqtt out', broker: 'broker', topic: PEER.reports, qos: '0' },
  ];
  return {
    'flows.json': JSON.stringify(flow),
    'flows_cred.json': JSON.stringify({ broker: { user, password: pass } }),
    'settings.cjs': `
      const { Pool } = require(${JSON.stringify(join(installDir, 'node_modules/pg'))});
      module.exports = {
        flowFile: 'flows.json',
        credentialSecret: false,
        uiHost: '127.0.0.1',
        httpAdminRoot: false,
        telemetry: { enabled: false },
        functionGlobalContext: {
          pool: new Pool({ connectionString: ${JSON.stringify(stack.databaseUrl)} }),
          state: { stored: 0, micros: Date.now() * 1000, firstSeriesIds: new Map() },
        },
      };`,
  };
}

/** The first output tells how many messages are stored, also in answer to an empty one. The second is for alarms. */
function storingCode(messageCount: number): string {
  return `
    const state = global.get('state');
    if (msg.payload === '') return [{ payload: state.stored }, null];

    const { AM2301, BMP280 } = JSON.parse(msg.payload);
    if (AM2301.Temperature > ${LIMIT_CELSIUS}) node.send([null, msg]);

    if (!state.firstSeriesIds.has(msg.topic)) state.firstSeriesIds.set(msg.topic, state.firstSeriesIds.size * 10);
    global.get('pool').query({
      name: 'store',
      text: \`insert into ${PEER.table} (series_id, at, value)
        select $1::int + place, to_timestamp($2::float8 / 1e6), value
        from unnest($3::float8[]) with ordinality as reading (value, place)\`,
      values: [state.firstSeriesIds.get(msg.topic), state.micros++, [...Object.values(AM2301), ...Object.values(BMP280)]],
    }).then(() => {
      state.stored++;
      if (state.stored % ${REPORT_EVERY} === 0 || state.stored === ${messageCount}) node.send([{ payload: state.stored }, null]);
    }, (error) => node.error(error));`;
}
