import { NATS_ACCOUNT, type NatsPermissions } from '@valvur/contracts';
import { z } from 'zod';
import type { CalloutSigner } from './callout-signer.ts';

export const CALLOUT_SUBJECT = '$SYS.REQ.USER.AUTH';

/** More than any gateway needs, and a bound on what one can make the broker hold. */
const MAX_SUBSCRIPTIONS = 64;

const UNLIMITED = -1;

const CalloutRequest = z.object({
  server_id: z.object({ id: z.string() }),
  user_nkey: z.string(),
  client_info: z.object({ type: z.string().default(''), mqtt_id: z.string().default('') }),
  connect_opts: z.object({ user: z.string().default(''), pass: z.string().default('') }),
});
export type CalloutRequest = z.infer<typeof CalloutRequest>;

/** Only the server can publish on the callout's subject, so the token's signature adds nothing. */
export function readCalloutRequest(token: string): CalloutRequest {
  const claims = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
  return z.object({ nats: CalloutRequest }).parse(JSON.parse(claims)).nats;
}

export function admit(
  request: CalloutRequest,
  { login, permissions }: { login: string; permissions: NatsPermissions },
  signer: CalloutSigner,
): string {
  const jwt = signer.sign({
    sub: request.user_nkey,
    aud: NATS_ACCOUNT,
    name: login,
    nats: {
      type: 'user',
      version: 2,
      pub: { allow: permissions.publish },
      sub: { allow: permissions.subscribe },
      subs: MAX_SUBSCRIPTIONS,
      data: UNLIMITED,
      payload: UNLIMITED,
    },
  });
  return respond(request, { jwt }, signer);
}

export function refuse(request: CalloutRequest, error: string, signer: CalloutSigner): string {
  return respond(request, { error }, signer);
}

function respond(
  request: CalloutRequest,
  verdict: { jwt: string } | { error: string },
  signer: CalloutSigner,
): string {
  return signer.sign({
    sub: request.user_nkey,
    aud: request.server_id.id,
    nats: { type: 'authorization_response', version: 2, ...verdict },
  });
}
