import { ed25519 } from '@noble/curves/ed25519.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { base58 } from '@scure/base';
import { PUBLIC_URL } from '@valvur/kit/test';
import { startOpenIdProvider } from '@valvur/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startIdentity, USER } from '../../test/identity-rig.ts';

const SAMPLE = { provider: 'sample' as never, options: { skipBrowserRedirect: true } };
const PKCE = { flowType: 'pkce' } as const;

async function startWithProvider() {
  const provider = await startOpenIdProvider();
  onTestFinished(provider.stop);
  const direct = { label: 'Direct', issuer: provider.issuer, clientId: provider.ssoClientId };
  const started = await startIdentity({
    OPENID_PROVIDERS: JSON.stringify({ ...JSON.parse(provider.setting), direct }),
  });

  /** Follows redirects as a browser would, until it is back on one of our pages. */
  async function browse(start: string) {
    const cookies = new Map<string, string>();
    let url = new URL(start);
    while (url.origin !== PUBLIC_URL || url.pathname.startsWith('/auth/')) {
      const headers = { cookie: [...cookies.values()].join('; ') };
      const response = await fetch(url.href.replace(PUBLIC_URL, started.service.url), {
        redirect: 'manual',
        headers,
      });
      for (const [pair = ''] of response.headers.getSetCookie().map((line) => line.split(';')))
        cookies.set(pair.split('=')[0]!, pair);
      if (!response.headers.has('location')) throw new Error(await response.text());
      url = new URL(response.headers.get('location')!, url);
    }
    return url.searchParams;
  }

  async function signInWithProvider() {
    const auth = started.client(PKCE);
    const back = await browse((await auth.signInWithOAuth(SAMPLE)).data.url!);
    return { auth, ...(await auth.exchangeCodeForSession(back.get('code')!)) };
  }
  return { ...started, provider, browse, signInWithProvider };
}

describe('an OpenID provider', () => {
  it('signs a newcomer up with a company, and in again as the same user', async () => {
    const { api, signInWithProvider } = await startWithProvider();

    const [first, second] = [await signInWithProvider(), await signInWithProvider()];

    expect(first.data.user).toMatchObject({
      email: 'someone@provider.example',
      app_metadata: { providers: ['email', 'sample'] },
    });
    expect(second.data.user?.id).toBe(first.data.user!.id);
    expect((await api(second.auth, 'GET', 'companies')).body.items).toHaveLength(1);
  });

  it('reaches an existing account only with a verified address', async () => {
    const { provider, user, signInWithProvider } = await startWithProvider();

    provider.person = { email: USER.email, email_verified: false };
    expect((await signInWithProvider()).error?.code).toBe('provider_email_needs_verification');
    provider.person = { email: USER.email };
    expect((await signInWithProvider()).data.user?.id).toBe(user.id);
  });

  it('gives a code that only the browser that began can exchange, at an allowed address', async () => {
    const { client, browse, service } = await startWithProvider();
    const [began, other] = [client(PKCE), client(PKCE)];
    const { data } = await began.signInWithOAuth({
      ...SAMPLE,
      options: { ...SAMPLE.options, redirectTo: 'https://other.example/' },
    });
    await other.signInWithOAuth(SAMPLE);
    const code = (await browse(data.url!)).get('code')!;

    expect((await other.exchangeCodeForSession(code)).error?.code).toBe('bad_code_verifier');
    expect((await began.exchangeCodeForSession(code)).error?.code).toBe('flow_state_not_found');
    expect((await browse(`${service.url}/auth/v1/callback?state=unknown`)).get('error_code')).toBe(
      'bad_oauth_state',
    );
  });

  it('comes back with errors that a client reading its own address understands', async () => {
    const { client, browse, service } = await startWithProvider();
    const refused = await browse(`${service.url}/auth/v1/callback?state=unknown`);
    onTestFinished(() => void vi.unstubAllGlobals());
    async function errorOnPage(ending: string) {
      vi.stubGlobal('document', {});
      vi.stubGlobal('window', { location: { href: `${PUBLIC_URL}/signed-in${ending}` } });
      return (await client(PKCE).initialize()).error;
    }

    expect(await errorOnPage(`?${refused.toString()}`)).toMatchObject({
      name: 'AuthImplicitGrantRedirectError',
      details: { code: 'bad_oauth_state' },
    });
    expect((await errorOnPage('#access_token=any'))?.name).toBe('AuthPKCEGrantCodeExchangeError');
  });

  it('can be linked to one user, and unlinked unless it is the last way in', async () => {
    const { provider, signedIn, browse, signInWithProvider } = await startWithProvider();
    const auth = await signedIn(USER, PKCE);
    const link = async () =>
      auth.exchangeCodeForSession((await browse((await auth.linkIdentity(SAMPLE)).data.url!)).get('code')!);
    await signInWithProvider();
    expect((await link()).error?.code).toBe('identity_already_exists');

    provider.person = { email: 'private@provider.example' };
    const [own, linked] = (await link()).data.user!.identities!;

    expect((await signInWithProvider()).data.user?.email).toBe(USER.email);
    expect((await auth.unlinkIdentity(linked!)).error).toBeNull();
    expect((await auth.unlinkIdentity(own!)).error?.code).toBe('single_identity_not_deletable');
  });
});

describe('the id_token grant', () => {
  it('takes a recent token for us once, and no other', async () => {
    const { client, provider } = await startWithProvider();
    const stranger = await startOpenIdProvider();
    onTestFinished(stranger.stop);
    const refusal = async (token: string, nonce?: string) =>
      (await client().signInWithIdToken({ provider: 'direct', token, nonce })).error?.code;
    const good = await provider.idToken({ nonce: 'n' });
    const hourAgo = Math.floor(Date.now() / 1000) - 3_600;
    const bad = [
      await provider.idToken({ aud: 'another-client' }),
      await provider.idToken({ exp: hourAgo }),
      await provider.idToken({ iat: hourAgo }),
      await stranger.idToken({ iss: provider.issuer }),
      `${Buffer.from('{"alg":"none"}').toString('base64url')}.${(await provider.idToken()).split('.')[1]}.`,
      good,
    ];

    for (const token of bad) expect(await refusal(token)).toBe('invalid_grant');
    expect(await refusal(good, 'n')).toBeUndefined();
    expect(await refusal(good, 'n')).toBe('invalid_grant');
  });
});

describe('the web3 grant', () => {
  const messageFor = (chain: string, address: string, host = 'valvur.example', issuedAt = new Date()) =>
    `${host} wants you to sign in with your ${chain} account:\n${address}\n\nURI: http://${host}/\nVersion: 1\nIssued At: ${issuedAt.toISOString()}`;

  // The secret key 1, whose address is widely published.
  const ETHEREUM = {
    key: Buffer.from('1'.padStart(64, '0'), 'hex'),
    address: '0x7E5F4552091A69125d5DfCb7b8C2659029395Bdf',
  };
  function signedOnEthereum(message: string) {
    const digest = keccak_256(Buffer.from(`\x19Ethereum Signed Message:\n${message.length}${message}`));
    const [recovery = 0, ...rs] = secp256k1.sign(digest, ETHEREUM.key, {
      prehash: false,
      format: 'recovered',
    });
    return {
      chain: 'ethereum',
      message,
      signature: `0x${Buffer.from([...rs, recovery + 27]).toString('hex')}`,
    } as const;
  }

  it('is off unless it is enabled', async () => {
    const { client } = await startIdentity();

    const { error } = await client().signInWithWeb3(
      signedOnEthereum(messageFor('Ethereum', ETHEREUM.address)),
    );

    expect(error?.code).toBe('web3_provider_disabled');
  });

  it("takes a wallet's recent message for this site, once", async () => {
    const { client } = await startIdentity({ ALLOW_WEB3: 'true' });
    const refusal = (message: string) =>
      client()
        .signInWithWeb3(signedOnEthereum(message))
        .then(({ error }) => error?.code);
    const good = messageFor('Ethereum', ETHEREUM.address);

    expect(await refusal(good)).toBeUndefined();
    const bad = [
      good,
      messageFor('Ethereum', `0x${'1'.repeat(40)}`),
      messageFor('Ethereum', ETHEREUM.address, 'other.example'),
      messageFor('Ethereum', ETHEREUM.address, 'valvur.example', new Date(Date.now() - 3_600_000)),
    ];
    for (const message of bad) expect(await refusal(message)).toBe('invalid_grant');

    const { secretKey, publicKey } = ed25519.keygen();
    const message = messageFor('Solana', base58.encode(publicKey));
    const { data } = await client().signInWithWeb3({
      chain: 'solana',
      message,
      signature: ed25519.sign(Buffer.from(message), secretKey),
    });
    expect(data.user?.identities).toMatchObject([{ provider: 'web3', id: base58.encode(publicKey) }]);
  });
});
