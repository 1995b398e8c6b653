import { hash } from 'node:crypto';
import { Controller, Get, Module } from '@nestjs/common';
import {
  defineRoute,
  IdParams,
  type Role,
  type RouteInput,
  routes,
  type SessionGrant,
  subjects,
  tokenIssuerAt,
} from '@valvur/contracts';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { z } from 'zod';
import { Caller, EventStore, Input, type Member, newId, Route, workContext } from '../src/index.ts';
import { createRig, PUBLIC_URL } from './rig.ts';
import { producer, tankDecider } from './sample-services.ts';

const keys = await generateKeyPair('ES256');
const publicJwk = { ...(await exportJWK(keys.publicKey)), kid: 'sample' };

const base = { service: 'devices', summary: 'A sample' } as const;
const create = defineRoute({
  ...base,
  method: 'POST',
  path: '/tanks',
  access: 'gateways:write',
  status: 201,
  body: z.strictObject({ litres: z.number() }),
});
const read = defineRoute({
  ...base,
  method: 'GET',
  path: '/tanks/{id}',
  access: 'gateways:read',
  params: IdParams,
});
const upload = defineRoute({
  ...base,
  method: 'POST',
  path: '/drawings',
  access: 'gateways:write',
  status: 201,
  upload: { maxBytes: 2_000_000 },
});

@Controller()
export class SampleController {
  /** Holds `/slow` until a test resolves it. */
  readonly slow = { entered: Promise.withResolvers<void>(), mayEnd: Promise.withResolvers<void>() };

  constructor(private readonly store: EventStore) {}

  @Route(routes.getKeySet)
  keySet() {
    return { keys: [publicJwk] };
  }

  @Route(create)
  async create(@Caller() { companyId }: Member, @Input() { body }: RouteInput<typeof create>) {
    const id = newId();
    await this.store.execute(tankDecider, { id, companyId }, body);
    return { id, secret: 'shown-once' };
  }

  @Route(upload)
  upload(@Input() { file }: RouteInput<typeof upload>) {
    return { id: newId(), sha256: hash('sha256', file), actor: workContext.getStore()?.actor };
  }

  @Route(read)
  read(@Caller() { companyId }: Member, @Input() { params }: RouteInput<typeof read>) {
    return { id: params.id, companyId };
  }

  @Route(defineRoute({ ...base, method: 'GET', path: '/broken', access: 'public' }))
  broken() {
    throw new Error('A detail for the log alone');
  }

  @Route(defineRoute({ ...base, method: 'GET', path: '/slow', access: 'public' }))
  async waitForTest() {
    this.slow.entered.resolve();
    await this.slow.mayEnd.promise;
    return { finished: true };
  }

  @Get('/forgotten')
  forgotten() {
    return 'Nobody should see this';
  }
}

@Module({ controllers: [SampleController] })
class SampleApiModule {}

interface TokenOptions {
  companies: { id: string; role: Role }[];
  audience?: string;
  key?: typeof keys.privateKey;
}

export async function startSampleApi(settings?: Record<string, string>) {
  const rig = await createRig();
  const service = await rig.start({ ...producer, module: SampleApiModule }, settings);

  // The kit cannot depend on identity, so the test answers in its place, over the real broker.
  const grants = new Map<string, SessionGrant>();
  const answering = rig.operator.subscribe(subjects.grants, {
    callback: (_error, request) => {
      request.respond(
        JSON.stringify(grants.get(request.json<{ sessionId: string }>().sessionId) ?? { type: 'revoked' }),
      );
    },
  });
  await rig.operator.flush();

  function tokenFor({ companies, audience = 'authenticated', key = keys.privateKey }: TokenOptions) {
    const sessionId = newId();
    grants.set(sessionId, {
      type: 'session',
      userId: newId(),
      sessionId,
      owesChallenge: false,
      ssoCompanyId: null,
      staff: 'no',
      companies: companies.map((company) => ({
        ...company,
        siteIds: null,
        barredBy: null,
        suspended: false,
      })),
    });
    return new SignJWT({ session_id: sessionId, aal: 'aal1' })
      .setProtectedHeader({ alg: 'ES256', kid: 'sample' })
      .setIssuer(tokenIssuerAt(PUBLIC_URL))
      .setSubject(newId())
      .setAudience(audience)
      .setExpirationTime(new Date(rig.clock.time + 60_000))
      .sign(key);
  }

  async function call(path: string, token?: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(service.url + path, {
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      ...(body !== undefined && {
        method: 'POST',
        body: typeof body === 'string' ? body : JSON.stringify(body),
      }),
    });
    return { status: response.status, headers: response.headers, body: JSON.parse(await response.text()) };
  }

  const owner = await tokenFor({ companies: [{ id: newId(), role: 'owner' }] });
  return { rig, service, tokenFor, call, owner, grants, stopAnswering: () => answering.drain() };
}
