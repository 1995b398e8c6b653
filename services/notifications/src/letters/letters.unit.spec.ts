import type { Language } from '@valvur/contracts';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { PlacedAlarm } from '../deliveries/envelope.ts';
import { fitSms } from '../sms/sms-text.ts';
import { sampleAlarm } from '../test/sample-alarm.ts';
import { webhookBody } from '../webhooks/webhook-bodies.ts';
import { alarmLetter } from './alarm-letter.ts';
import { emailOf } from './email-layout.ts';

const letterOf = (changes: Partial<PlacedAlarm>, language: Language = 'tr', timeZone: string | null = null) =>
  alarmLetter(
    { topic: 'alarm', alarm: sampleAlarm(changes) },
    { language, timeZone, publicUrl: 'https://valvur.example' },
  );

describe("an alarm's e-mail", () => {
  it("says what, where, the value, the limit and the site's time", () => {
    expect(emailOf(letterOf({ value: 8.04 })).text.split('\n')).toEqual([
      'Alarm: Dolap ısındı',
      '',
      'Sıcaklık: 8,04 °C',
      'Sınır: en çok 8 °C',
      'Tesis: Eczane',
      'Ağ geçidi: Aşı odası',
      'Sensör: Dolap',
      'Zaman: 2 Mar 2026 12:30:00 GMT+3',
      '',
      expect.stringContaining("Valvur'da aç: https://valvur.example/backend/alarms"),
    ]);
  });

  it("is in the reader's language and zone, and names a state", () => {
    const { subject, text } = emailOf(
      letterOf({ kind: 'Water', value: 1, severity: 'critical' }, 'en', 'Europe/Tallinn'),
    );
    expect(subject).toBe('CRITICAL: Dolap ısındı (Wet, Aşı odası)');
    expect(text).toContain('11:30:00 EET');
  });

  it.each([
    ['Gateway offline', 'Alarm: Gateway offline'],
    ['Power cut', 'Alarm: Power cut, Gateway offline'],
  ])('says once that a gateway is offline, for the rule "%s"', (ruleName, start) => {
    const letter = letterOf({ ruleName, kind: null, condition: { type: 'offline' }, value: null }, 'en');
    expect(letter.subject.match(/Gateway offline/g)).toHaveLength(1);
    expect(letter.brief?.(100)).toContain(`${start}, Eczane/`);
  });
});

describe("users' text", () => {
  const ruleName = '<!channel> <b>*[x](y)*</b> &';
  const bodyIn = (format: 'slack' | 'teams') =>
    webhookBody(
      format,
      { id: '', companyId: null, address: '', letter: letterOf({ ruleName }), matter: { topic: 'test' } },
      new Date(),
    );

  it('stays text in HTML', () => {
    expect(emailOf(letterOf({ ruleName, sensorName: ruleName })).html).not.toMatch(/<b>|<!channel/);
  });

  it('stays text in Slack', () => {
    expect(bodyIn('slack')).toMatchObject({
      text: expect.stringContaining('&lt;!channel&gt;'),
      mrkdwn: false,
      blocks: [
        { text: { type: 'plain_text', text: `Alarm: ${ruleName}` } },
        { text: { type: 'plain_text' } },
        {},
      ],
    });
  });

  it('stays text in Teams', () => {
    const card = JSON.stringify(bodyIn('teams'));
    expect(card).toContain(`"type":"TextRun","text":"Alarm: ${ruleName}"`);
    expect(card).not.toMatch(/"(TextBlock|FactSet)"/);
  });
});

describe("an alarm's SMS", () => {
  it('keeps Turkish letters in Turkey, and drops them and the degree sign elsewhere', () => {
    expect(fitSms(letterOf({}).brief, true)).toEqual({
      text: 'Alarm: Dolap ısındı, 9,5 C (en çok 8 C), Eczane/Aşı odası/Dolap, 2 Mar 12:30',
      alphabet: 'turkish',
      segments: 1,
    });
    expect(fitSms(letterOf({ siteName: 'Jõhvi' }).brief, false)).toMatchObject({
      text: 'Alarm: Dolap isindi, 9,5 C (en cok 8 C), Johvi/Asi odasi/Dolap, 2 Mar 12:30',
      alphabet: 'gsm',
    });
  });

  it('fits one segment with any Turkish or Estonian names, and keeps value, limit and time', async () => {
    const name = fc.string({
      unit: fc.constantFrom(...Array.from('aZ çĞıİşŞõž°öÜ')),
      minLength: 1,
      maxLength: 100,
      size: 'max',
    });
    const property = fc.property(
      name,
      name,
      name,
      name,
      fc.boolean(),
      (ruleName, siteName, gatewayName, sensorName, isTurkish) => {
        const sms = fitSms(letterOf({ ruleName, siteName, gatewayName, sensorName }).brief, isTurkish);
        expect(sms).toMatchObject({
          segments: 1,
          text: expect.stringMatching(/9,5 C \(en .ok 8 C\).*12:30$/),
        });
        expect(sms.text.length).toBeLessThanOrEqual(160);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 200 });
  });

  it('takes more segments rather than garble another script', () => {
    expect(fitSms(letterOf({ ruleName: 'Холодильник' }).brief, false)).toMatchObject({
      text: expect.stringContaining('Холодильник'),
      alphabet: 'unicode',
      segments: 2,
    });
  });
});
