import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { jsonSetting, limit, loadConfig, Port } from './config.ts';

const Config = z.object({
  PORT: Port,
  SECRET: z.string().min(32),
  MAX: limit(5),
  ROUTES: jsonSetting(z.record(z.string(), z.url())).optional(),
});

describe('loadConfig', () => {
  it('takes an empty variable for an unset one', () => {
    expect(loadConfig(Config, { PORT: '80', SECRET: 's'.repeat(32), MAX: '' })).toMatchObject({
      PORT: 80,
      MAX: 5,
    });
  });

  it('names every fault, and no value', () => {
    const load = () => loadConfig(Config, { SECRET: 'hunter2', MAX: '-1', ROUTES: '{oops' });

    expect(load).toThrow(/PORT is not set; SECRET: .*32.*; MAX: .*; ROUTES: Must be JSON/);
    expect(load).not.toThrow(/hunter2/);
  });
});
