import type { LoggerService } from '@nestjs/common';
import { type DestinationStream, type LogFn, pino } from 'pino';
import { workContext } from '../context/work-context.ts';

/** Injects the service's pino logger. Every line carries the current correlation id. */
export abstract class Log {
  abstract readonly debug: LogFn;
  abstract readonly info: LogFn;
  abstract readonly warn: LogFn;
  abstract readonly error: LogFn;
}

const ERROR_LEVEL = 50;

export function createLog(
  service: string,
  level: string,
  destination?: DestinationStream,
  onError?: () => void,
): Log {
  return pino(
    {
      level,
      base: { service },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      mixin: () => ({ correlationId: workContext.getStore()?.correlationId }),
      hooks: {
        logMethod(line, write, lineLevel) {
          if (lineLevel >= ERROR_LEVEL) onError?.();
          write.apply(this, line);
        },
      },
      // PostgreSQL quotes the offending row here.
      redact: { paths: ['err.detail'], remove: true },
    },
    destination,
  );
}

export function nestLoggerOf(log: Log): LoggerService {
  return {
    log: (message: unknown) => log.debug(String(message)),
    warn: (message: unknown) => log.warn(String(message)),
    error: (message: unknown) => log.error({ err: message }, String(message)),
  };
}
