import { AuthClient, type GoTrueClient, type GoTrueClientOptions } from '@supabase/auth-js';
import type { AccountMessage } from '@valvur/contracts';
import { createRig } from '@valvur/kit/test';
import { TOTP } from 'otpauth';
import { identity } from '../src/identity.ts';

export const OPERATOR_KEY = 'a-sample-operator-key-of-full-length';
export const USER = { email: 'nurse@clinic.example', password: 'buzdolabı-şifresi' };

/** Identity with one confirmed user, driven by the unmodified client. */
export async function startIdentity(settings: Record<string, string> = {}) {
  const rig = await createRig();
  const service = await rig.start(identity, { OPERATOR_KEY, ...settings });
  const client = (options: GoTrueClientOptions = {}, url = service.url) =>
    new AuthClient({ url: `${url}/auth/v1`, autoRefreshToken: false, persistSession: false, ...options });
  const adminWith = (bearer: string) => client({ headers: { Authorization: `Bearer ${bearer}` } }).admin;
  const admin = adminWith(OPERATOR_KEY);
  const user = (await admin.createUser({ ...USER, email_confirm: true })).data.user!;

  async function signedIn(credentials = USER, options?: GoTrueClientOptions) {
    const auth = client(options);
    const { error } = await auth.signInWithPassword(credentials);
    if (error) throw error;
    return auth;
  }

  /** What identity has handed over for notifications, which is not running, newest first. */
  async function messagesTo(address: string) {
    const rows = await service.database.sql<{ data: AccountMessage }[]>`
      select command -> 'data' as data from command_outbox where command -> 'data' ->> 'to' = ${address} order by position desc`;
    return rows.map(({ data }) => data);
  }
  const codeFor = async (address: string) => (await messagesTo(address))[0]!.code!;
  const linkFor = async (address: string) => new URL((await messagesTo(address))[0]!.link!);
  const tokenHashFor = async (address: string) => (await linkFor(address)).searchParams.get('token_hash')!;

  async function api(
    caller: GoTrueClient | string,
    method: string,
    path: string,
    body?: unknown,
    companyId?: string,
  ) {
    const token =
      typeof caller === 'string' ? caller : (await caller.getSession()).data.session?.access_token;
    const response = await fetch(`${service.url}/api/v1/${path}`, {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        ...(companyId && { 'x-company-id': companyId }),
      },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    return {
      status: response.status,
      text,
      body: response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined,
    };
  }

  /** Enrols and verifies a TOTP factor, and returns a way to pass it again. */
  async function addTotp(auth: GoTrueClient) {
    const { data } = await auth.mfa.enroll({ factorType: 'totp' });
    const code = () => new TOTP({ secret: data!.totp.secret }).generate({ timestamp: rig.clock.time });
    const pass = (who: GoTrueClient) => who.mfa.challengeAndVerify({ factorId: data!.id, code: code() });
    const { error } = await pass(auth);
    if (error) throw error;
    return { factorId: data!.id, totp: data!.totp, pass };
  }

  /** The owner of a new company. */
  async function owner() {
    const auth = await signedIn();
    const { body } = await api(auth, 'POST', 'companies', { name: 'Clinic' });
    return { auth, companyId: body.id as string };
  }

  async function invite(by: GoTrueClient, email: string, access: object) {
    await api(by, 'POST', 'invitations', { email, ...access });
    const token = (await linkFor(email)).searchParams.get('token');
    await api('', 'POST', 'invitations/acceptance', { token, password: USER.password });
    const auth = await signedIn({ ...USER, email });
    return { auth, id: (await auth.getUser()).data.user!.id };
  }

  const minutesPass = (minutes: number) => void (rig.clock.time += minutes * 60_000);
  return {
    rig,
    service,
    client,
    admin,
    adminWith,
    user,
    signedIn,
    messagesTo,
    codeFor,
    linkFor,
    tokenHashFor,
    api,
    addTotp,
    owner,
    invite,
    minutesPass,
  };
}
