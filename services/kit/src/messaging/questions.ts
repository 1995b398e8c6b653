import { Injectable } from '@nestjs/common';
import { type QuestionContract, subjects } from '@valvur/contracts';
import type { z } from 'zod';
import { newId } from '../context/ids.ts';
import { Background } from '../lifecycle/background.ts';
import { Log } from '../logging/log.ts';
import { TRACE_HEADER, Tracing } from '../observability/tracing.ts';
import { Broker } from './broker.ts';
import { serve } from './serve.ts';

/** Request and reply between services. Unlike a command, a question fails while its service is away. */
@Injectable()
export class Questions {
  constructor(
    private readonly broker: Broker,
    private readonly background: Background,
    private readonly tracing: Tracing,
    private readonly log: Log,
  ) {}

  async ask<Request extends z.ZodType, Reply extends z.ZodType>(
    question: QuestionContract<Request, Reply>,
    request: z.output<Request>,
    timeoutMs?: number,
  ): Promise<z.output<Reply>> {
    return question.reply.parse(
      await this.broker.request(subjects.question(question.type), request, timeoutMs),
    );
  }

  answer<Request extends z.ZodType, Reply extends z.ZodType>(
    question: QuestionContract<Request, Reply>,
    reply: (request: z.output<Request>) => Promise<z.output<Reply>>,
  ): void {
    this.background.start(`answering ${question.type}`, (signal) =>
      serve(
        this.broker.connection,
        subjects.question(question.type),
        { signal, log: this.log },
        (message) => {
          // As a request, so that it takes no connection from the path of an alarm.
          const context = {
            correlationId: newId(),
            traceparent: message.headers?.get(TRACE_HEADER),
            isRequest: true,
          };
          return this.tracing.within(question.type, 'server', context, async () =>
            JSON.stringify(await reply(question.request.parse(message.json()))),
          );
        },
      ),
    );
  }
}
