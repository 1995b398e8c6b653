import { Injectable } from '@nestjs/common';
import { AskHistory, MAX_HISTORY_READINGS, type RuleDetails, silenceLimitSeconds } from '@valvur/contracts';
import { Database, Questions } from '@valvur/kit';
import type { Input, Reading } from '../evaluation/model.ts';
import { inputsOf } from '../evaluation/replay.ts';
import type { Subject } from '../watches/subjects.ts';

export interface Period {
  fromMicros: number;
  beforeMicros: number;
}

export interface History {
  inputs: Iterable<Input>;
  /** When they begin. Before a sensor's first reading it was not silent: it was not there. */
  sinceMicros: number;
  /** Older ones were left out. */
  isCut: boolean;
}

/** What a back-test runs on. */
@Injectable()
export class Past {
  constructor(
    private readonly database: Database,
    private readonly questions: Questions,
  ) {}

  of(
    subject: Subject,
    { kind, forSeconds }: RuleDetails,
    period: Period,
    maxReadings: number,
  ): Promise<History> {
    const { sensorId } = subject;
    return sensorId && kind
      ? this.readingsOf(sensorId, kind, period, maxReadings)
      : this.presenceOf(subject, forSeconds, period);
  }

  private async readingsOf(
    sensorId: string,
    kind: string,
    { fromMicros, beforeMicros }: Period,
    maxReadings: number,
  ): Promise<History> {
    const pages: Reading[][] = [];
    let sinceMicros = beforeMicros;
    let isCut = true;
    while (isCut && pages.length * MAX_HISTORY_READINGS < maxReadings) {
      const series = [{ sensorId, kind, fromMicros, beforeMicros: sinceMicros }];
      const [page = []] = await this.questions.ask(AskHistory, { series, limit: MAX_HISTORY_READINGS });
      pages.unshift(page);
      sinceMicros = Math.max(page[0]?.[0] ?? sinceMicros, fromMicros);
      isCut = page.length === MAX_HISTORY_READINGS && sinceMicros > fromMicros;
    }
    return { inputs: inputsOf(pages.flat()), sinceMicros, isCut };
  }

  private async presenceOf(
    { gatewayId, gatewayIntervalSeconds }: Subject,
    forSeconds: number,
    { fromMicros }: Period,
  ): Promise<History> {
    // A silence is told when it has lasted its limit, and that time counts toward the hold.
    const silentFor = Math.min(forSeconds, silenceLimitSeconds(gatewayIntervalSeconds));
    const changes = await this.database.sql<{ at: string; online: boolean }[]>`
      select at - make_interval(secs => case when presence = 'not_reporting' then ${silentFor} else 0 end) as at, presence = 'online' as online
      from presence_changes where gateway_id = ${gatewayId} order by presence_changes.at`;
    const inputs = changes.map(({ at, online }): Input => ({
      type: 'presence',
      atMicros: Date.parse(at) * 1000,
      online,
      listeningMicros: 0,
    }));
    return { inputs, sinceMicros: fromMicros, isCut: false };
  }
}
