import type { Customer } from '../../../test/customer.ts';
import { PASSWORD } from '../callers.ts';
import type { Product } from '../stand-ins.ts';
import { type Furniture, type Owner, tokenMailedTo } from './furniture.ts';

export async function identity(product: Product, owner: Owner, staff: Customer): Promise<Furniture> {
  const { stack, openId, dns } = product;
  async function invite(email: string) {
    await owner.create('invitations', { email, role: 'viewer' });
    return tokenMailedTo(product, email);
  }
  const member = { email: 'member@clinic.example', password: PASSWORD };
  const token = await invite(member.email);
  await owner.call('POST', '/api/v1/invitations/acceptance', { token, password: PASSWORD });
  const open = await invite('invited@clinic.example');

  const sso = { domain: 'sso.example', issuer: openId.issuer, clientId: openId.ssoClientId };
  const { dnsRecord } = (await owner.call('PUT', '/api/v1/sso', sso)).body;
  dns.txt.set(dnsRecord.name, dnsRecord.value);
  await owner.call('POST', '/api/v1/sso/verification');

  const newcomer = { type: 'invite', email: 'newcomer@clinic.example' };
  const { body: link } = await staff.call('POST', '/auth/v1/admin/generate_link', newcomer);
  return {
    values: {
      'X-Company-Id': [owner.companyId],
      companys: [owner.companyId],
      clients: [owner.companyId],
      provider_id: [owner.companyId],
      'previewInvitation.token': [open],
      'acceptInvitation.token': [open],
      'verifyCode.token_hash': [link.hashed_token],
      password: [PASSWORD],
      current_password: [PASSWORD],
      timeZone: ['Europe/Istanbul', 'America/Santiago', 'Pacific/Kiritimati'],
      redirect_to: [stack.info.url],
      domain: [sso.domain],
      'configureSso.issuer': [sso.issuer],
      provider: ['sample', `sso:${owner.companyId}`],
      code_challenge: ['c'.repeat(43)],
      code_challenge_method: ['s256', 'plain'],
      ban_duration: ['none', '2h30m', '9999999h9999999h9999999h'],
      page: ['1', '2'],
      per_page: ['1', '50'],
    },
    samples: {
      issueToken: member,
      verifyCode: { type: 'invite', token_hash: link.hashed_token },
      acceptInvitation: { token: open, password: PASSWORD },
      requestCode: { email: member.email },
      deleteAccount: { password: PASSWORD },
    },
  };
}
