import * as fc from 'fast-check';
import { billOf, lineOf, vatFor } from '@valvur/contracts';
import { expect, it } from 'vitest';
import { sampleSettings } from '../catalogue/samples.ts';
import { creditOf } from './credit.ts';

it.each([
  ['TR', 'TR', '', '2026-01-01', 20, 'standard'],
  ['TR', 'EE', 'EE123456789', '2026-01-01', 0, 'export'],
  ['EE', 'EE', 'EE123456789', '2025-06-30', 22, 'standard'],
  ['EE', 'EE', 'EE123456789', '2025-07-01', 24, 'standard'],
  ['EE', 'FI', 'fi 1234567-8', '2026-01-01', 0, 'reverse_charge'],
  ['EE', 'GR', 'EL123456789', '2026-01-01', 0, 'reverse_charge'],
  ['EE', 'FI', '1234567-8', '2026-01-01', 24, 'standard'],
  ['EE', 'DE', 'DEUTSCHLAND', '2026-01-01', 24, 'standard'],
  ['EE', 'TR', '1234567890', '2026-01-01', 0, 'export'],
] as const)(
  'charges from %s to %s with tax number %j on %s %i %%',
  (office, country, taxNumber, day, percent, basis) => {
    expect(vatFor(office, { country, taxNumber }, sampleSettings(day).vatRates, day)).toEqual({
      percent,
      basis,
    });
  },
);

it('credits an invoice in any parts to exactly nothing', async () => {
  const parts = fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 1, maxLength: 10 });
  await fc.assert(
    fc.property(parts, fc.constantFrom(0, 1, 18, 20, 22, 24, 8.5), (nets, percent) => {
      const lines = nets.map((unitAmount) => lineOf({ charge: 'other', quantity: 1, unitAmount }));
      const invoice = { ...billOf(lines, 0, { percent, basis: 'standard' }), credited: 0, creditedNet: 0 };

      for (const net of nets) {
        const note = creditOf(invoice, { reason: 'Sample', net });
        expect(note.total).toBe(note.net + note.vat);
        invoice.credited -= note.total;
        invoice.creditedNet -= note.net;
      }

      expect(invoice.credited).toBe(invoice.total);
      expect(() => creditOf(invoice, { reason: 'Once more' })).toThrow('0 is left');
    }),
    { seed: 1 },
  );
});
