import type { SiteSettings } from '@valvur/contracts';
import { expect, it } from 'vitest';
import { parseSite, samplePartsOf, siteDraftOf } from './site-draft.ts';

const both = { tr: 'Metin', en: 'Text' };
const office = {
  name: both,
  address: both,
  phone: null,
  email: null,
  instagramUrl: null,
  whatsappUrl: null,
  sample: false,
};
const SETTINGS: SiteSettings = {
  offices: { EE: office, TR: office },
  testimonial: null,
  salesEmail: 'sales@example.com',
  supportEmail: 'support@example.com',
  staffLanguage: 'tr',
};

it('saves a cleared field as not given, and asks nothing of a hidden testimonial', () => {
  const offices = { EE: office, TR: { ...office, phone: ' ', email: '', instagramUrl: '' } };
  expect(parseSite({ ...siteDraftOf(SETTINGS), offices }).value).toEqual(SETTINGS);
});

it('puts each fault at its field', () => {
  const offices = { EE: { ...office, whatsappUrl: 'wa.me/1' }, TR: { ...office, email: 'nobody' } };
  expect(parseSite({ ...siteDraftOf(SETTINGS), offices }).faults).toEqual({
    'offices.EE.whatsappUrl': { id: 'fault.link' },
    'offices.TR.email': { id: 'fault.email' },
  });
});

it('finds samples by their flag or by an address that reaches nobody', () => {
  const offices = { EE: { ...office, sample: true }, TR: { ...office, email: 'ofis@valvur.example' } };
  expect(samplePartsOf(SETTINGS)).toEqual([]);
  expect(samplePartsOf({ ...SETTINGS, offices, salesEmail: 'sales@valvur.example' })).toEqual([
    'salesEmail',
    'TR',
    'EE',
  ]);
});
