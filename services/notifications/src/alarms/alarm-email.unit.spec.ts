import type { AlarmNotice } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { alarmEmail } from './alarm-email.ts';

const alarm: AlarmNotice = {
  alarmId: 'alarm',
  companyId: 'company',
  siteId: null,
  ruleName: 'Too warm',
  gatewayId: 'gateway',
  gatewayName: 'Pharmacy',
  sensorName: 'Fridge',
  kind: 'Temperature',
  condition: { type: 'above', value: 8 },
  value: 8.04,
  firedAt: '2026-03-04T21:30:00.000Z',
  recipients: [],
};
const reader = { language: 'en', timeZone: 'Europe/Istanbul', publicUrl: 'https://valvur.example' } as const;

describe('an alarm e-mail', () => {
  it('says what, where, the value, the limit and the local time', () => {
    const { subject, text } = alarmEmail(alarm, reader);

    expect(subject).toBe('Alarm: Too warm (8.04 °C, Pharmacy)');
    expect(text).toContain('Temperature: 8.04 °C\nLimit: at most 8 °C\nGateway: Pharmacy\nSensor: Fridge');
    expect(text).toMatch(/Mar 5, 2026.*12:30:00\sAM GMT\+3/);
    expect(text).toContain('https://valvur.example/en/backend/alarms');
  });

  it('writes Turkish numbers and state words', () => {
    const turkish = (changes: Partial<AlarmNotice>) =>
      alarmEmail({ ...alarm, ...changes }, { ...reader, language: 'tr' }).text;

    expect(turkish({ kind: 'Humidity', value: 19.5, condition: { type: 'below', value: 20 } })).toContain(
      'Nem: %19,5\nSınır: en az %20',
    );
    expect(turkish({ kind: 'Water', value: 1 })).toContain('Su kaçağı: Islak\nAğ geçidi');
  });

  it("keeps users' text as text", () => {
    const markup = '<img src=x>';
    const { html } = alarmEmail(
      { ...alarm, ruleName: markup, gatewayName: markup, sensorName: markup, kind: markup },
      reader,
    );

    expect(html).not.toContain('<img');
    expect(html.match(/&lt;img src=x&gt;/g)).toHaveLength(4);
  });
});
