import { expect, it } from 'vitest';
import { exampleRequest } from './example-request.ts';

const exampleFor = (...scopes: string[]) =>
  exampleRequest({ secret: 'vlv_sample', scopes }, 'https://a.example');

it('asks for something that the key may read', () => {
  expect(exampleFor('gateways:write', 'alarms:read')).toBe(
    "curl -H 'Authorization: Bearer vlv_sample' 'https://a.example/api/v1/alarms'",
  );
  expect(exampleFor('gateways:read', 'readings:read')).toContain("/api/v1/readings/latest'");
});

it('offers nothing that would change data', () => {
  expect(exampleFor('gateways:write')).toBeUndefined();
});
