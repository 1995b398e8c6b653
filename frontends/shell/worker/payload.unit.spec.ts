import { describe, expect, it } from 'vitest';
import { addressWithin, payloadOf } from './payload.ts';

describe("a push's payload", () => {
  it('is read as it was sent', () => {
    const payload = { title: 'Dolap ısındı', body: '9 °C', url: '/backend/alarms', tag: 'a', urgent: true };
    expect(payloadOf(JSON.stringify(payload))).toEqual(payload);
  });

  it.each(['', 'not json', 'null', '[]', '{"title":7,"urgent":"no"}'])(
    'still shows something for %j',
    (text) => {
      expect(payloadOf(text)).toEqual({ title: 'Valvur', body: '', url: '/backend', tag: '', urgent: false });
    },
  );
});

describe("a notification's address", () => {
  it.each([
    ['/en/backend/alarms?company=1#top', '/en/backend/alarms?company=1#top'],
    ['https://other.example/backend/alarms', '/backend/alarms'],
    ['https://other.example//third.example', '//third.example'],
    ['mailto:a@other.example', '/backend'],
    ['https://', '/backend'],
  ])('stays on the origin for %s', (url, path) => {
    expect(addressWithin('https://valvur.example', url)).toBe(`https://valvur.example${path}`);
  });
});
