import type { Clock, OutsideFetch } from '@valvur/kit';
import { z } from 'zod';
import type { SendResult } from '../channels/channel.ts';
import { discardBody, isPassing, tryAgainAfter } from '../channels/http-results.ts';
import type { NotificationsConfig } from '../config.ts';
import { JSON_HEADERS, jsonOf, type Sms, type SmsProvider } from './sms-provider.ts';

const ENCODINGS = { gsm: 'DEFAULT', turkish: 'TURKISH', unicode: 'UNICODE' };

/** Netgsm allows thirty sign-ins a minute, so a failed one answers for every message for a while. */
const FAILED_SIGN_IN_MS = 10_000;
const TOKEN_MARGIN_SECONDS = 60;

const Token = z.object({ access_token: z.string(), expires_in: z.number() });
const Acceptance = z.object({ rejected: z.number() });
const Refusal = z.object({ code: z.string().regex(/^\w{1,40}$/) });

type SignIn = { untilMs: number } & ({ token: string } | { fault: string });

/** Netgsm's API, version 3. Its makers' package speaks only version 2. */
export class Netgsm implements SmsProvider {
  private signIn: Promise<SignIn> | undefined;

  constructor(
    private readonly config: NotificationsConfig,
    private readonly fetch: OutsideFetch,
    private readonly clock: Clock,
  ) {}

  async send(sms: Sms, staleToken?: string): Promise<SendResult> {
    const signIn = await this.signedIn(staleToken);
    if ('fault' in signIn) return { outcome: 'try-again', cause: `Netgsm sign-in: ${signIn.fault}` };

    const response = await this.fetch(new URL('/sms/v3/send', this.config.NETGSM_URL), {
      headers: { ...JSON_HEADERS, authorization: `Bearer ${signIn.token}` },
      body: JSON.stringify({
        sender: this.config.NETGSM_SENDER,
        messages: [{ text: sms.text, recipient: sms.to.slice(1) }],
        encoding: ENCODINGS[sms.alphabet],
        // Not commercial, so the register of marketing consents does not apply.
        iysFilter: 'NONE',
        referenceId: sms.id,
      }),
    });
    if (response.status !== 401 || staleToken) return this.resultOf(response);
    await discardBody(response);
    return this.send(sms, signIn.token);
  }

  private async resultOf(response: Response): Promise<SendResult> {
    const body = await jsonOf(response);
    if (response.ok) {
      const isRejected = (Acceptance.safeParse(body).data?.rejected ?? 0) > 0;
      return isRejected
        ? { outcome: 'failed', reason: 'refused', cause: 'Netgsm rejected the number' }
        : { outcome: 'accepted' };
    }
    const cause = `HTTP ${response.status} ${Refusal.safeParse(body).data?.code ?? ''}`.trim();
    // Netgsm says that it may have queued the message all the same.
    if ([500, 503].includes(response.status)) return { outcome: 'reply-lost', cause };
    const isSuspended = response.status === 429 && !response.headers.has('retry-after');
    const mayPass = (isPassing(response) && !isSuspended) || response.status === 401;
    return mayPass
      ? tryAgainAfter(response, this.clock.now(), cause)
      : { outcome: 'failed', reason: 'refused', cause };
  }

  /** Messages that are sent side by side share one sign-in. */
  private async signedIn(staleToken: string | undefined): Promise<SignIn> {
    const seen = this.signIn;
    const last = await seen;
    const isStale = last && 'token' in last && last.token === staleToken;
    if (last && !isStale && last.untilMs > this.clock.now().getTime()) return last;
    if (!this.signIn || this.signIn === seen) this.signIn = this.askForToken();
    return this.signIn;
  }

  private async askForToken(): Promise<SignIn> {
    const { NETGSM_URL, NETGSM_USERNAME: username, NETGSM_PASSWORD: password } = this.config;
    const post = { headers: JSON_HEADERS, body: JSON.stringify({ username, password, scope: 'sms' }) };
    const response = await this.fetch(new URL('/auth/v3/token', NETGSM_URL), post).catch(() => undefined);
    const token = response && Token.safeParse(await jsonOf(response)).data;
    if (!token) {
      return {
        fault: response ? `HTTP ${response.status}` : 'no answer',
        untilMs: this.clock.after(FAILED_SIGN_IN_MS).getTime(),
      };
    }
    return {
      token: token.access_token,
      untilMs: this.clock.after((token.expires_in - TOKEN_MARGIN_SECONDS) * 1000).getTime(),
    };
  }
}
