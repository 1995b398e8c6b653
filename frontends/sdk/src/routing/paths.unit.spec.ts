import { parsePath } from 'react-router';
import { describe, expect, it } from 'vitest';
import { languageOf, pathTo, translatePath } from './paths.ts';
import { loginPathFrom, returnPathOf } from './return-address.ts';

const at = (path: string) => ({ pathname: '', search: '', hash: '', ...parsePath(path) });

describe('the route table', () => {
  it('gives Turkish paths no prefix and English ones /en', () => {
    expect([pathTo('tr', 'home'), pathTo('en', 'home')]).toEqual(['/', '/en']);
    expect([pathTo('tr', 'login'), pathTo('en', 'login')]).toEqual(['/giris', '/en/login']);
    expect(pathTo('en', 'gateway', { id: '7' })).toBe('/en/backend/devices/7');
  });

  it('takes the language from the whole first segment', () => {
    expect(['/en', '/en/login', '/energy', '/'].map(languageOf)).toEqual(['en', 'en', 'tr', 'tr']);
  });

  it.each([
    ['/giris?next=%2Fbackend', '/en/login?next=%2Fbackend'],
    ['/backend/devices/7?kind=Humidity#top', '/en/backend/devices/7?kind=Humidity#top'],
    ['/', '/en'],
  ])('translates %s to %s and back', (turkish, english) => {
    expect(translatePath(at(turkish), 'en')).toBe(english);
    expect(translatePath(at(english), 'tr')).toBe(turkish);
  });
});

describe('the return address', () => {
  it('leads back to the guarded page, in the language signed in with', () => {
    const { search } = at(loginPathFrom('tr', at('/backend/alarms?state=firing')));
    expect(returnPathOf('tr', search)).toBe('/backend/alarms?state=firing');
    expect(returnPathOf('en', search)).toBe('/en/backend/alarms?state=firing');
  });

  it.each(['', 'https://example.com/backend', '//example.com', '/\\example.com', '/giris', '/nowhere'])(
    'falls back to the dashboard for "%s"',
    (next) => expect(returnPathOf('tr', `?next=${encodeURIComponent(next)}`)).toBe('/backend'),
  );
});
