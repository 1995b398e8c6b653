import { expect, it } from 'vitest';
import { createAuthClient } from './auth-client.ts';

it.each([
  [{ url: '', key: 'valvur.session' }, 'supabaseUrl is required.'],
  [{ url: ' ', key: '' }, 'supabaseUrl is required.'],
  [{ url: 'http://valvur.test', key: '' }, 'supabaseKey is required.'],
])('refuses to be set up with %o', (options, message) => {
  expect(() => createAuthClient(options)).toThrow(message);
});
