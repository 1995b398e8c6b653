import { DEFAULT_LANGUAGE, Id, Language } from '@valvur/contracts';
import { parsePath } from 'react-router';
import { describe, expect, it } from 'vitest';
import { LANGUAGE_IDS, UNPREFIXED_LANGUAGE } from '../locale/languages.ts';
import { alternatesOf, findPage, languageOf, PAGE_IDS, pathTo, patternOf, translatePath } from './paths.ts';
import { loginPathFrom, returnPathOf } from './return-address.ts';

const ID = '0b0e7c1e-5d0c-4b53-9a55-0c6f1d1b2a01';

const at = (path: string) => ({ pathname: '', search: '', hash: '', ...parsePath(path) });

describe('the route table', () => {
  it('gives Turkish paths no prefix and English ones /en', () => {
    expect([pathTo('tr', 'home'), pathTo('en', 'home')]).toEqual(['/', '/en']);
    expect([pathTo('tr', 'login'), pathTo('en', 'login')]).toEqual(['/giris', '/en/login']);
    expect(pathTo('en', 'gateway', { id: '7' })).toBe('/en/backend/devices/7');
  });

  it('has the languages of the contracts', () => {
    expect([LANGUAGE_IDS, UNPREFIXED_LANGUAGE]).toEqual([Language.options, DEFAULT_LANGUAGE]);
  });

  it.each(LANGUAGE_IDS)('finds every page at its own %s address', (language) => {
    const addressOf = (pattern: string) =>
      pattern
        .replace(':id', ID)
        .replace(':reference', `${ID}-${ID}`)
        .replace(':code', 'lobby-1')
        .replace(':slug', 'cold-chain');
    expect(PAGE_IDS.map((page) => findPage(addressOf(patternOf(language, page)))?.page)).toEqual(PAGE_IDS);
  });

  it.each([ID, ID.toUpperCase(), ID.slice(1), `${ID}0`, ID.replace('-4b', '-0b'), '7'])(
    'admits the id %s exactly if the API does',
    (id) => expect(findPage(`/backend/devices/${id}`) !== undefined).toBe(Id.safeParse(id).success),
  );

  it.each(['/en/giris', '/login', '/BACKEND', '/backend//', '/screen/', '/screen/a%2Fb', '/enx'])(
    'finds no page and no alternates at %s',
    (path) => expect([findPage(path), alternatesOf(path)]).toEqual([undefined, []]),
  );

  it('gives alternates without a trailing slash', () => {
    expect(alternatesOf('/en/login/')).toEqual([
      { language: 'tr', path: '/giris' },
      { language: 'en', path: '/en/login' },
    ]);
  });

  it('takes the language from the whole first segment', () => {
    expect(['/en', '/en/login', '/energy', '/'].map(languageOf)).toEqual(['en', 'en', 'tr', 'tr']);
  });

  it.each([
    ['/giris?next=%2Fbackend', '/en/login?next=%2Fbackend'],
    [`/backend/devices/${ID}?kind=Humidity#top`, `/en/backend/devices/${ID}?kind=Humidity#top`],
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
