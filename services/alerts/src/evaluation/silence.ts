import { silenceLimitSeconds } from '@valvur/contracts';
import { nextArmed } from './gate.ts';
import {
  type Due,
  type Evaluation,
  type GatewayPresence,
  type Input,
  type Judging,
  SECOND,
  type WatchState,
} from './model.ts';

/** After a break on our side, gateways get this long to come back before their silence counts. */
const RECONNECTING = 120 * SECOND;

/** A gateway that has just been added may still be in its box. */
const FIRST_CONTACT = 24 * 60 * 60 * SECOND;

/** A shorter disconnection is not why a sensor has been silent. */
const BLIP = 60 * SECOND;

/** A pause is unusual from this multiple of the usual one, which fades a little with each message. */
const UNUSUAL = 1.25;
const FADING = 0.95;

export function dueOfSilence(rule: Judging, state: WatchState, listeningMicros: number): Due | undefined {
  const { condition } = rule;
  const gateway = gatewayIn(rule, state);
  const limit = silenceLimitSeconds(rule.gatewayIntervalSeconds) * SECOND;
  const hold = rule.forSeconds * SECOND;
  const afterBreak = (beganMicros: number, wait: number): number =>
    listeningMicros > beganMicros ? listeningMicros + RECONNECTING + wait : 0;

  if (condition.type === 'no_data') {
    const { heardMicros = rule.activeMicros } = state;
    const wait = condition.seconds * SECOND + hold;
    const ripeMicros = Math.max(heardMicros + wait, afterBreak(heardMicros, wait));
    const isDead = (atMicros: number): boolean => {
      const { offlineMicros = Infinity, usualGapMicros = 0 } = gateway;
      const silence = atMicros - gateway.heardMicros;
      const isUnusual = silence >= Math.min(limit, Math.max(wait / 2, usualGapMicros * UNUSUAL));
      return gateway.heardMicros <= heardMicros || isUnusual || atMicros - offlineMicros >= BLIP;
    };
    return dueAt(rule, heardMicros, ripeMicros, isDead);
  }

  const { offlineMicros, heardMicros, neverHeard } = gateway;
  if (offlineMicros !== undefined) {
    return dueAt(
      rule,
      offlineMicros,
      Math.max(offlineMicros + hold, afterBreak(offlineMicros, 0)),
      () => true,
    );
  }
  const silence = Math.max(limit, hold, neverHeard ? FIRST_CONTACT : 0);
  const ripeMicros = Math.max(
    heardMicros + silence,
    afterBreak(heardMicros, rule.gatewayIntervalSeconds * SECOND),
  );
  return dueAt(rule, heardMicros, ripeMicros, () => true);
}

/** For `no_data` and `offline`. Once a dead gateway is back, each of its sensors gets its whole time again. */
export function hear(rule: Judging, state: WatchState, input: Input): Evaluation {
  const { atMicros } = input;
  if (input.type === 'reading') {
    const heard = { ...state, heardMicros: atMicros + input.lagMicros, firing: undefined };
    return {
      state: heard,
      outcomes: state.firing ? [{ type: 'resolve', atMicros: heard.heardMicros, value: input.value }] : [],
    };
  }
  if (input.type === 'tick') return { state, outcomes: [] };

  if (!input.online) {
    const gateway = gatewayIn(rule, state);
    const isNews = gateway.offlineMicros === undefined;
    return {
      state: isNews ? { ...state, gateway: { ...gateway, offlineMicros: atMicros } } : state,
      outcomes: [],
    };
  }
  const { heardMicros = atMicros, usualGapMicros = 0 } = state.gateway ?? {};
  const gateway = {
    heardMicros: atMicros,
    usualGapMicros: Math.max(atMicros - heardMicros, Math.round(usualGapMicros * FADING)),
  };
  const back = { ...state, gateway };
  if (!state.firing?.isGatewayDead) return { state: back, outcomes: [] };
  return {
    state: { ...back, heardMicros: atMicros, firing: undefined },
    outcomes: [{ type: 'resolve', atMicros, value: null }],
  };
}

function gatewayIn(rule: Judging, state: WatchState): GatewayPresence {
  return state.gateway ?? { heardMicros: rule.activeMicros };
}

function dueAt(
  rule: Judging,
  beganMicros: number,
  ripeMicros: number,
  isDead: (atMicros: number) => boolean,
): Due | undefined {
  const atMicros = nextArmed(rule, ripeMicros);
  if (atMicros === undefined) return undefined;
  const fire = {
    type: 'fire' as const,
    atMicros,
    beganMicros,
    value: null,
    evidence: [],
    isGatewayDead: isDead(atMicros),
  };
  return { fire, wakeMicros: atMicros };
}
