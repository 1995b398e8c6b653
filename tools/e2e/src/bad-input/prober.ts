import { Dice } from './dice.ts';
import { encode, type Encoded } from './encode.ts';
import { faultIn } from './fault-in.ts';
import type { KnownValues } from './known-values.ts';
import type { Draft, Operation } from './operations.ts';
import { type Answer, send } from './send.ts';
import { spoilEncoding } from './spoil-encoding.ts';
import { countFields, spoilField } from './spoil-field.ts';
import { assertStaysLocal } from './stay-local.ts';
import type { Recipe, ValidDrafts } from './valid-drafts.ts';

const TRIES_FOR_SUCCESS = 12;
const EXCERPT_LENGTH = 400;

export interface Callers {
  /** With dice, the caller is now and then a key and not a person. */
  headersFor: (operation: Operation, dice?: Dice) => Record<string, string>;
  /** So that a caller who was signed out or rate-limited can be replaced. */
  noteAnswer: (operation: Operation, status: number) => Promise<void>;
}

export interface Target {
  url: string;
  /** Of the stack and its stand-ins. */
  ownOrigins: string[];
  callers: Callers;
  known: KnownValues;
  drafts: ValidDrafts;
}

/** Sends generated requests, and keeps what came of them. */
export class Prober {
  /** Every status, by operation. */
  readonly statuses = new Map<string, number[]>();
  readonly faults: string[] = [];
  private readonly target: Target;
  private readonly seed: number;

  constructor(target: Target, seed: number) {
    this.target = target;
    this.seed = seed;
  }

  /** One plain request, for the ids and the cursor in its answer. */
  async read(operation: Operation): Promise<void> {
    const dice = new Dice(this.seed, `reading ${operation.id}`);
    const draft = this.target.drafts.make(operation, { seed: dice.roll(), optionals: 0 });
    const { json } = await this.send(operation, draft);
    const isList = typeof json === 'object' && json !== null && 'nextCursor' in json;
    if (isList) await this.send(operation, { ...draft, query: { ...draft.query, limit: 1 } });
  }

  /** Finds a request that succeeds, then varies it, `perField` times for each field that the operation has. */
  async probe(operation: Operation, perField: number): Promise<void> {
    const dice = new Dice(this.seed, operation.id);
    const make = (recipe: Recipe): Draft => this.target.drafts.make(operation, recipe);
    const recipes = [await this.findWorking(operation, dice)];

    let full = make({ seed: dice.roll(), optionals: 1 });
    const rounds = Math.ceil(perField * (countFields(full) + 1));
    for (let round = 0; round < rounds; round++) {
      const good = make(dice.pick(recipes));
      const spoiled = dice.oneIn(4) ? undefined : spoilField(good, full, dice);
      if (spoiled) await this.send(operation, spoiled, dice);
      else await this.send(operation, good, dice, (request) => spoilEncoding(request, dice));

      if (round % 4 > 0) continue;
      if (round > 0) full = make({ seed: dice.roll(), optionals: 1 });
      const recipe = { seed: dice.roll(), optionals: dice.pick([0.2, 0.6, 1]), atEdges: dice.oneIn(2) };
      if (isSuccess((await this.send(operation, make(recipe), dice)).status)) recipes.push(recipe);
    }
  }

  /** Or the last one tried, if none works. */
  private async findWorking(operation: Operation, dice: Dice): Promise<Recipe> {
    for (let attempt = 0; ; attempt++) {
      const recipe = { seed: dice.roll(), optionals: attempt % 3 === 2 ? 0.7 : 0, fromSample: true };
      const { status } = await this.send(operation, this.target.drafts.make(operation, recipe));
      if (isSuccess(status) || attempt === TRIES_FOR_SUCCESS) return recipe;
    }
  }

  private async send(
    operation: Operation,
    draft: Draft,
    dice?: Dice,
    spoil = (request: Encoded): Encoded => request,
  ): Promise<Answer> {
    const { url, ownOrigins, callers, known } = this.target;
    assertStaysLocal(draft, ownOrigins);
    const encoded = encode(operation, draft);
    const headers = { ...encoded.headers, ...callers.headersFor(operation, dice) };
    const request = spoil({ ...encoded, headers });

    const answer = await send(url, request);

    this.statuses.set(operation.id, [...(this.statuses.get(operation.id) ?? []), answer.status]);
    await callers.noteAnswer(operation, answer.status);
    if (answer.json) known.learnFrom(operation, answer.json);
    const fault = faultIn(answer);
    if (fault) this.faults.push(`${operation.id} gave ${fault}: ${describe(request, answer)}`);
    return answer;
  }
}

/** A redirect is how a sign-in with a provider goes on. */
export function isSuccess(status: number): boolean {
  return status >= 200 && status < 400;
}

function describe({ method, target, headers, body }: Encoded, answer: Answer): string {
  const { authorization: _secret, ...shown } = headers;
  return [method, target, JSON.stringify(shown), body?.toString() ?? '', '->', answer.text]
    .map((part) => part.replaceAll(/(.{1,9}?)\1{20,}/g, '$1$1$1…').slice(0, EXCERPT_LENGTH))
    .join(' ');
}
