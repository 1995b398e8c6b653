import { hostname } from 'node:os';
import { z } from 'zod';

/** Injects the service's validated configuration. */
export const CONFIG = Symbol('config');

export const Port = z.coerce.number().int().min(0).max(65_535);

export const HttpUrl = z.url({ protocol: /^https?$/ });

export function limit(byDefault: number): z.ZodDefault<z.ZodCoercedNumber> {
  return z.coerce.number().int().positive().default(byDefault);
}

export function flag(byDefault: boolean): z.ZodDefault<z.ZodCodec<z.ZodString, z.ZodBoolean>> {
  return z.stringbool().default(byDefault);
}

/** A setting whose value is JSON. */
export function jsonSetting<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>, string> {
  return z
    .string()
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue({ code: 'custom', message: 'Must be JSON' });
        return z.NEVER;
      }
    })
    .pipe(schema as z.ZodType<z.output<Schema>>);
}

export const BaseConfig = z.object({
  HOST: z.string().default('127.0.0.1').describe('The address to listen on'),
  PORT: Port.describe('For HTTP'),
  METRICS_PORT: Port.optional().describe('Serves `/metrics`; unset, nothing does'),
  METRICS_HOST: z.string().default('127.0.0.1').describe('The address that metrics are served on'),
  PUBLIC_URL: HttpUrl.describe("The product's address, as users type it"),
  JWKS_URL: HttpUrl.describe("Where to fetch identity's public keys"),
  NATS_URL: z.string().describe('One or more addresses, separated by commas; `tls://` insists on TLS'),
  NATS_TLS_NAME: z.string().optional().describe("The name on NATS's certificate, if the address has another"),
  NATS_PASSWORD: z.string().describe('For the NATS user named after the service'),
  TRUSTED_PROXIES: z
    .string()
    .optional()
    .describe('Addresses or ranges, with commas, whose X-Forwarded-For is believed'),
  OPERATOR_KEY: z.string().min(32).optional().describe("Admits the operator's routes; unset, nothing does"),
  REPLICA_NAME: z.string().default(hostname).describe('Unique among replicas, and kept over a restart'),
  DRAIN_SECONDS: z.coerce
    .number()
    .min(0)
    .max(10)
    .default(0)
    .describe('How long open connections are still served after SIGTERM; the charts set 5'),
  LOG_LEVEL: z
    .enum(['silent', 'error', 'warn', 'info', 'debug'])
    .default('info')
    .describe('The least that is logged'),
  MAX_BODY_BYTES: limit(1024 * 1024).describe('Of a JSON request'),
  OTEL_EXPORTER_OTLP_ENDPOINT: HttpUrl.optional().describe(
    'A collector of OTLP over HTTP; unset, nothing is traced',
  ),
  OTEL_TRACES_SAMPLER_ARG: z.coerce.number().min(0).max(1).default(1).describe('The share of traces to keep'),
});
export type BaseConfig = z.infer<typeof BaseConfig>;

export const StatefulConfig = BaseConfig.extend({
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }).describe("With the service's own role"),
  DATABASE_POOL_SIZE: limit(8).describe('For requests; as many again, and one, for its own work'),
  SECRET_KEY: z.base64url().length(43).describe('32 random bytes; encrypts the secrets that it stores'),
  STREAM_REPLICAS: limit(1).describe('Copies of each JetStream stream'),
});
export type StatefulConfig = z.infer<typeof StatefulConfig>;

export class ConfigError extends Error {}

export type Environment = Record<string, string | undefined>;

/** Names every faulty setting at once, and never its value, which may be a secret. */
export function loadConfig<Config>(schema: z.ZodType<Config>, environment: Environment): Config {
  // Templates and shells commonly write an unset variable as an empty one.
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const result = schema.safeParse(given);
  if (result.success) return result.data;

  const faults = result.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return name in given ? `${path.join('.')}: ${message}` : `${name} is not set`;
  });
  throw new ConfigError(`The configuration is not valid. ${faults.join('; ')}`);
}
