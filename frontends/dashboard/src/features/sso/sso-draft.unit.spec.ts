import { expect, it } from 'vitest';
import { BLANK_SSO, parseSso } from './sso-draft.ts';

it('names each missing field', () => {
  expect(parseSso(BLANK_SSO)).toEqual({
    errors: { domain: 'sso.domain.invalid', issuer: 'sso.issuer.invalid', clientId: 'form.line.invalid' },
  });
});

it('tidies pasted values and drops unnamed groups', () => {
  const { value } = parseSso({
    ...BLANK_SSO,
    domain: ' Clinic.Example ',
    issuer: ' https://id.clinic.example/realms/main ',
    clientId: 'valvur ',
    groupRoles: [
      { group: ' ', role: 'admin' },
      { group: ' nurses', role: 'operator' },
    ],
  });
  expect(value).toEqual({
    ...BLANK_SSO,
    domain: 'clinic.example',
    issuer: 'https://id.clinic.example/realms/main',
    clientId: 'valvur',
    groupRoles: [{ group: 'nurses', role: 'operator' }],
  });
});
