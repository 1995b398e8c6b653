import { describe, expect, it } from 'vitest';
import { allowedRedirect } from './redirects.ts';

const config = { PUBLIC_URL: 'https://valvur.example', REDIRECT_URLS: ['https://partner.example/app'] };

describe('a redirect', () => {
  it.each([
    'https://valvur.example/backend?x=1',
    'https://partner.example/app',
    'https://partner.example/app/done',
  ])('to %s is allowed', (url) => expect(allowedRedirect(url, config)?.href).toBe(url));

  it.each([
    'https://valvur.example.other.example/',
    'https://valvur.example@other.example/',
    'http://valvur.example/',
    'https://partner.example/application',
    'https://partner.example/app/../other',
    '//other.example',
    'javascript:void(0)',
  ])('to %s is not', (url) => expect(allowedRedirect(url, config)).toBeUndefined());
});
