import { expect, it } from 'vitest';
import { priceOf, responseSignature } from './iyzico-signing.ts';

it('signs a retrieved payment as the worked example does', () => {
  expect(responseSignature('test-secret', ['SUCCESS', '1001', 'TRY', 'B1', 'C1', 120.0, 120.0, 'T1'])).toBe(
    '2f26e39267e8db9bf0008c7488b037717378ae7d238d6e84468c4004061ffacd',
  );
});

it('writes prices as iyzico reads them', () => {
  expect([12_000, 1050, 7, 123_456_789].map(priceOf)).toEqual(['120.0', '10.5', '0.07', '1234567.89']);
});
