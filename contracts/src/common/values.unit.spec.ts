import { describe, expect, it } from 'vitest';
import { EmailAddress, Name, TimeZone } from './values.ts';

describe('shared values', () => {
  it.each(['Aşı dolabı №2 🧊', `O'Brien & <Sons>`, '=1+1', 'a.*.>'])('keep the name %j as it is', (name) => {
    expect(Name.parse(` ${name} `)).toBe(name);
  });

  it.each(['', '   ', 'two\nlines', 'nul\0', 'half \ud83d', 'x'.repeat(101)])(
    'refuse the name %j',
    (name) => {
      expect(Name.safeParse(name).success).toBe(false);
    },
  );

  it('take an address however it was typed, but never two', () => {
    expect(EmailAddress.parse(' Nurse@Clinic.Example ')).toBe('nurse@clinic.example');
    expect(EmailAddress.safeParse('a@b.example, c@d.example').success).toBe(false);
    expect(EmailAddress.safeParse('a@b.example\r\nBcc: c@d.example').success).toBe(false);
  });

  it('know which time zones exist', () => {
    expect(['Europe/Tallinn', 'Europe/Atlantis'].map((zone) => TimeZone.safeParse(zone).success)).toEqual([
      true,
      false,
    ]);
  });
});
