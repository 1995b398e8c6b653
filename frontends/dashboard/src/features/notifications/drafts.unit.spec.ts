import type { PossibleRecipient, Scenario } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { capWarningOf, parseCap } from './channels/sms-cap.ts';
import { contactDraftOf, parseContact } from './contacts/contact-draft.ts';
import { newRecipient, obstaclesOf, type PersonDraft, withChannels } from './recipients/recipient-draft.ts';
import { parseStep, type StepDraft } from './scenarios/escalation-draft.ts';
import { parseScenario, scenarioDraftOf } from './scenarios/scenario-draft.ts';
import { parseWebhook } from './webhooks/webhook-draft.ts';

const ID = '0194f3a0-0000-7000-8000-000000000001';
const NIGHT = { days: [5, 6], from: '22:00', to: '06:00' };
const PERSON = {
  type: 'member',
  id: ID,
  channels: ['sms'],
  fallback: 'email',
  shifts: [NIGHT],
} satisfies PersonDraft;

describe('a scenario', () => {
  const details: Omit<Scenario, 'id' | 'createdAt'> = {
    name: 'Night duty',
    active: false,
    severities: ['critical'],
    siteIds: [ID],
    timeZone: 'Europe/Tallinn',
    quietHours: { from: '23:00', to: '05:30' },
    recipients: [PERSON],
    escalation: [1.125, 20].map((afterMinutes) => ({ afterMinutes, recipients: [PERSON] })),
  };
  const draft = scenarioDraftOf({ ...details, id: ID, createdAt: '2026-01-01T00:00:00Z' }, 'UTC', 'tr');

  it('is saved as it was read', () => {
    expect(parseScenario(draft, 'tr').value).toEqual(details);
  });

  it('ignores the times of quiet hours that are off', () => {
    expect(parseScenario({ ...draft, hasQuietHours: false, quietTo: '' }, 'tr').value?.quietHours).toBeNull();
  });

  it('may have no severity, for rules that name it', () => {
    expect(parseScenario({ ...draft, severities: [] }, 'tr').value?.severities).toEqual([]);
  });

  it.each([
    ...['', '0', '0,09', '1441', '1.000'].map((afterMinutes) => [
      { afterMinutes },
      { afterMinutes: 'escalation.after.invalid' },
    ]),
    [{ recipients: [] }, { recipients: 'recipients.none' }],
  ])('refuses an escalation step with %j', (change, errors) => {
    const step = { ...draft.escalation[0]!, ...change } as StepDraft;
    expect(parseStep(step, 'tr')).toEqual({ errors });
    expect(parseScenario({ ...draft, escalation: [step] }, 'tr')).toEqual({
      errors: { escalation: 'escalation.incomplete' },
    });
  });

  it.each([
    [{ siteIds: [] }, { siteIds: 'form.tickOne' }],
    [{ timeZone: undefined }, { timeZone: 'form.choose' }],
    [{ quietFrom: '' }, { quietFrom: 'ui.window.noTime' }],
    [{ quietTo: '23:00' }, { quietTo: 'scenario.quiet.same' }],
    [{ recipients: [] }, { recipients: 'recipients.none' }],
    [{ recipients: [{ ...PERSON, channels: [] }] }, { recipients: 'recipients.incomplete' }],
    [
      { recipients: [{ ...PERSON, shifts: [{ ...NIGHT, days: [] }] }] },
      { recipients: 'recipients.incomplete' },
    ],
  ])('refuses %j', (change, errors) => {
    expect(parseScenario({ ...draft, ...change }, 'tr')).toEqual({ errors });
  });
});

describe('a recipient', () => {
  const known: PossibleRecipient = {
    id: ID,
    type: 'member',
    name: 'Duty',
    reachableBy: ['inapp'],
    siteIds: ['a'],
  };

  it('starts with a channel that reaches them', () => {
    expect(newRecipient(known)).toMatchObject({ channels: ['inapp'] });
  });

  it('loses a fallback that becomes one of their channels', () => {
    expect(withChannels(PERSON, ['email']).fallback).toBeNull();
    expect(withChannels(PERSON, ['push']).fallback).toBe('email');
  });

  it('is warned about for each channel that cannot reach them, the fallback too', () => {
    expect(obstaclesOf(PERSON, known, null)).toEqual(['sms', 'email']);
    expect(obstaclesOf(PERSON, { ...known, reachableBy: ['sms', 'email'] }, ['a', 'b'])).toEqual([]);
  });

  it('is warned about when they see none of the sites, or have left', () => {
    expect(obstaclesOf(PERSON, known, ['b'])).toEqual(['otherSites']);
    expect(obstaclesOf(PERSON, undefined, null)).toEqual(['gone']);
  });
});

describe('a contact', () => {
  const draft = { ...contactDraftOf(undefined, 'tr'), name: 'Security desk' };

  it('takes a number as people write it', () => {
    expect(parseContact({ ...draft, phone: '0090 (500) 000-00-01' }).value).toMatchObject({
      email: null,
      phone: '+905000000001',
    });
  });

  it.each([
    [{ email: ' ' }, { email: 'contact.noAddress' }],
    [{ email: 'desk' }, { email: 'form.email.invalid' }],
    [{ email: 'desk@example.com', phone: '0500 000 00 01' }, { phone: 'contact.phone.invalid' }],
  ])('refuses %j', (change, errors) => {
    expect(parseContact({ ...draft, ...change })).toEqual({ errors });
  });
});

describe("a webhook's address", () => {
  const draft = { name: 'Chat', url: '', format: 'slack', language: 'en' } as const;

  it('may be left empty only to keep a saved one', () => {
    expect(parseWebhook(draft, { isSaved: true }).value).toEqual({
      name: 'Chat',
      format: 'slack',
      language: 'en',
    });
    expect(parseWebhook(draft, { isSaved: false }).errors.url).toBe('webhook.url.invalid');
    expect(parseWebhook({ ...draft, url: 'example.com' }, { isSaved: true }).errors.url).toBe(
      'webhook.url.invalid',
    );
  });
});

describe('the SMS cap', () => {
  it.each([
    ['0', { value: 0, errors: {} }],
    ['5000', { value: 5000, errors: {} }],
    ['5001', { errors: { cap: 'smsCap.tooHigh' } }],
    ['1.000', { errors: { cap: expect.any(String) } }],
    ['-1', { errors: { cap: 'smsCap.notWhole' } }],
  ])('reads %s', (cap, parsed) => {
    expect(parseCap({ cap }, 5000, 'tr')).toEqual(parsed);
  });

  it('warns from four fifths of it', () => {
    const warnings = [79, 80, 99, 100].map((used) => capWarningOf({ used, cap: 100, highestCap: 100 }));
    expect(warnings).toEqual([undefined, 'near', 'near', 'reached']);
  });
});
