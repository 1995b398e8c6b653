import { once } from 'node:events';
import type { Server } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { CLOSE_CODES, REALTIME_PATH } from '@valvur/contracts';
import { Background, type BaseConfig, Broker, CONFIG, Grants, Log } from '@valvur/kit';
import { WebSocketServer } from 'ws';
import { Fanout } from './fanout.ts';
import { RealtimeConnection } from './realtime-connection.ts';

/** Room for a token; clients send nothing larger. */
const MAX_MESSAGE_BYTES = 64 * 1024;

@Injectable()
export class RealtimeServer implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    path: REALTIME_PATH,
    maxPayload: MAX_MESSAGE_BYTES,
  });

  constructor(
    @Inject(CONFIG) private readonly config: BaseConfig,
    private readonly host: HttpAdapterHost,
    private readonly broker: Broker,
    private readonly background: Background,
    private readonly grants: Grants,
    private readonly fanout: Fanout,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    const { broker, grants, fanout, log } = this;
    const isProxy = proxyAddr.compile(
      this.config.TRUSTED_PROXIES?.split(',').map((range) => range.trim()) ?? [],
    );
    const server = this.host.httpAdapter.getHttpServer() as Server;
    server.on('upgrade', (request, socket, head) => {
      this.sockets.handleUpgrade(request, socket, head, (websocket) => {
        new RealtimeConnection(websocket, proxyAddr(request, isProxy), {
          broker,
          grants,
          fanout,
          log,
        }).listen();
      });
    });
    this.background.start('watching the live feed', (signal) => this.closeAllWhenInterrupted(signal));
  }

  onModuleDestroy(): void {
    this.sockets.close();
    for (const socket of this.sockets.clients) socket.terminate();
  }

  /** An open socket that carries nothing would make stale values look live. */
  private async closeAllWhenInterrupted(signal: AbortSignal): Promise<void> {
    const { interruption } = this.broker;
    if (!interruption.aborted) await once(interruption, 'abort', { signal });
    for (const socket of this.sockets.clients) socket.close(CLOSE_CODES.interrupted);
  }
}
