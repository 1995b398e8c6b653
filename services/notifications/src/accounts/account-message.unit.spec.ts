import { describe, expect, it } from 'vitest';
import { emailOf } from '../letters/email-layout.ts';
import { accountLetter } from './account-message.ts';

const message = { to: 'someone', language: 'tr', link: 'https://valvur.example/confirm?a=1&b=2' } as const;

describe('an account message', () => {
  it('fits one plain SMS, with its code and no link', () => {
    const text = accountLetter({ ...message, kind: 'signup', channel: 'sms', code: '012345' }).brief(100);

    expect(text).toMatch(/^[\w .:]{1,160}$/);
    expect(text).toContain('012345');
  });

  it("keeps a company's name as text, and out of the subject", () => {
    const companyName = '<b>$&</b>';
    const { subject, text, html } = emailOf(
      accountLetter({
        ...message,
        kind: 'company_invitation',
        channel: 'email',
        companyName,
      }),
    );

    expect(subject).not.toContain(companyName);
    expect(text).toContain(companyName);
    expect(html).toContain('&lt;b&gt;$&amp;&lt;/b&gt;');
  });
});
