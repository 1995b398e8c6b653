import { OpenTicket } from '@valvur/contracts';
import { expect, it } from 'vitest';
import { parseByContract } from './parse-by-contract.ts';

it('gives the request as the contract tidies it', () => {
  expect(parseByContract(OpenTicket, { subject: ' Kapı ', text: 'a\r\nb\n' })).toMatchObject({
    value: { subject: 'Kapı', text: 'a\nb' },
    faults: {},
  });
});

it.each([
  ['  ', { id: 'fault.empty' }],
  ['x'.repeat(201), { id: 'fault.tooLong', limit: 200 }],
  ['bell\u0007', { id: 'fault.unprintable' }],
])('names what is wrong with subject %#', (subject, fault) => {
  const { value, faults } = parseByContract(OpenTicket, { subject, text: 'Help' });
  expect([value, faults]).toEqual([undefined, { subject: fault }]);
});
