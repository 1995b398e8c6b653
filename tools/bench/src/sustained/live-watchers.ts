import { type ClientMessage, REALTIME_PATH, ServerMessage } from '@valvur/contracts';
import type { FleetGateway } from '../rig/fleet.ts';
import type { Rig } from '../rig/rig.ts';

export interface Sighting {
  humidity: number;
  /** By `performance.now()`. */
  at: number;
}

export interface LiveWatchers extends Disposable {
  /** By gateway id, oldest first. */
  seen: Map<string, Sighting[]>;
}

/** One websocket for each gateway, as a browser on its page would hold. */
export async function watchLive(rig: Rig, gateways: FleetGateway[]): Promise<LiveWatchers> {
  const url = rig.stack.info.url.replace(/^http/, 'ws') + REALTIME_PATH;
  const token = await rig.customer.token();
  const seen = new Map<string, Sighting[]>();
  using sockets = new DisposableStack();

  for (const { id: gatewayId } of gateways) {
    const sightings: Sighting[] = [];
    seen.set(gatewayId, sightings);
    const socket = sockets.adopt(new WebSocket(url), (it) => it.close());
    const send = (message: ClientMessage): void => socket.send(JSON.stringify(message));
    const subscribed = Promise.withResolvers<void>();

    socket.addEventListener('open', () => send({ type: 'auth', token }));
    socket.addEventListener('close', ({ code }) =>
      subscribed.reject(new Error(`A websocket closed with ${code}`)),
    );
    socket.addEventListener('message', ({ data }) => {
      const message = ServerMessage.parse(JSON.parse(String(data)));
      if (message.type === 'ready')
        send({ type: 'subscribe', id: 'live', topic: { name: 'readings', gatewayId } });
      if (message.type === 'subscribed') subscribed.resolve();
      if (message.type !== 'readings') return;
      for (const { kind, value } of message.items) {
        if (kind === 'Humidity') sightings.push({ humidity: value, at: performance.now() });
      }
    });
    await subscribed.promise;
  }
  const open = sockets.move();
  return { seen, [Symbol.dispose]: () => open.dispose() };
}
