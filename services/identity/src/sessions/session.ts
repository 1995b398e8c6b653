import type { AssuranceLevel } from '@valvur/contracts';

export type SignInMethod =
  | 'password'
  | 'otp'
  | 'recovery'
  | 'invite'
  | 'email_change'
  | 'oauth'
  | 'sso'
  | 'web3'
  | 'totp'
  | 'mfa/phone';

export interface Session {
  id: string;
  userId: string;
  /** Rises with each refresh. */
  generation: number;
  aal: AssuranceLevel;
  /** Newest first, with Unix seconds: the token's `amr`. */
  methods: { method: SignInMethod; timestamp: number }[];
  ssoCompanyId: string | null;
  /** It began with a code sent to the account's own number. */
  bySms: boolean;
  userAgent: string;
  address: string;
  signedInAt: string;
  refreshedAt: string;
}

export function unixSeconds(time: Date): number {
  return Math.floor(time.getTime() / 1000);
}
