import fastifyCompress from '@fastify/compress';
import { Inject, Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { CONFIG, Log, ProblemFilter, type StatelessService } from '@valvur/kit';
import type { FastifyInstance } from 'fastify';
import { serveApiDocs } from './api-docs/serve-api-docs.ts';
import { EdgeConfig } from './config.ts';
import { serveFrontends } from './frontends/serve-frontends.ts';
import { enableFileSending } from './http/files.ts';
import { addSecurityHeaders } from './http/security-headers.ts';
import { forwardToServices } from './proxy/forward-to-services.ts';
import { Fanout } from './realtime/fanout.ts';
import { RealtimeServer } from './realtime/realtime-server.ts';

/** Edge's routes are not part of the API, so they sit on Fastify itself. Each service guards its own. */
@Module({ providers: [RealtimeServer, Fanout] })
class EdgeModule implements OnModuleInit {
  constructor(
    @Inject(CONFIG) private readonly config: EdgeConfig,
    private readonly host: HttpAdapterHost,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.host.httpAdapter.getInstance<FastifyInstance>().register((server) => this.addRoutes(server));
  }

  private async addRoutes(server: FastifyInstance): Promise<void> {
    // Nest sets its own handler later, too late for a plugin's routes.
    const problems = new ProblemFilter(this.config, this.log);
    server.setErrorHandler((error, _request, reply) => problems.answer(error, reply));
    addSecurityHeaders(server, this.config.PUBLIC_URL);
    await enableFileSending(server);
    await forwardToServices(server, this.config, this.log);
    // Only these are compressed: the API's answers mix secrets with what a caller sent.
    await server.register(async (files) => {
      await files.register(fastifyCompress, { encodings: ['br', 'gzip'], globalDecompression: false });
      serveApiDocs(files);
      serveFrontends(files, this.config, this.log);
    });
  }
}

export const edge: StatelessService = { name: 'edge', config: EdgeConfig, module: EdgeModule };
