import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { LOOPBACK } from '@valvur/servers';
import type { Member } from './member.ts';

export interface Backend {
  member: Member;
  port: number;
}

/** Stands for a Kubernetes Service: each new connection goes to the next member that is serving, and stays there. */
export async function startBalancer(port: number, backends: Backend[]): Promise<Disposable> {
  const sockets = new Set<Socket>();
  let turn = 0;

  function join(from: Socket, to: Socket): void {
    sockets.add(from);
    from.pipe(to);
    from.on('error', () => to.destroy());
    from.on('close', () => {
      sockets.delete(from);
      to.destroySoon();
    });
  }

  const server = createServer({ noDelay: true }, (client) => {
    const serving = backends.filter(({ member }) => member.isServing);
    const backend = serving[turn++ % serving.length];
    if (!backend) {
      client.resetAndDestroy();
      return;
    }
    const upstream = connect({ host: LOOPBACK, port: backend.port, noDelay: true });
    join(client, upstream);
    join(upstream, client);
  });
  await once(server.listen(port, LOOPBACK), 'listening');

  return {
    [Symbol.dispose]: () => {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
