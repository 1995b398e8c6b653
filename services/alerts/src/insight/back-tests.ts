import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import {
  AskMessageEstimate,
  BACK_TEST_DAYS,
  type BackTest,
  instantOfMicros,
  type RuleDetails,
} from '@valvur/contracts';
import { Clock, Database, type Member, Questions } from '@valvur/kit';
import { type Outcome, SECOND } from '../evaluation/model.ts';
import { replay } from '../evaluation/replay.ts';
import { RuleChecks } from '../rules/rule-checks.ts';
import { type Subject, Subjects } from '../watches/subjects.ts';
import { Past } from './past.ts';

const DAY = 24 * 60 * 60 * SECOND;
const MAX_TESTED = 10;
const MAX_LISTED_ALARMS = 500;
const MAX_ESTIMATED_ALARMS = 5_000;

/** For all of its sensors together: a month of ten that report once a minute. */
const MAX_READINGS = 500_000;

type Tested = Subject & { gatewayName: string; inScope: number };

interface PastAlarm {
  subject: Subject;
  firedMicros: number;
  resolvedMicros: number | null;
  value: number | null;
}

/** Shows what a rule would have done, by giving history to the live evaluator. */
@Injectable()
export class BackTests {
  constructor(
    private readonly database: Database,
    private readonly checks: RuleChecks,
    private readonly subjects: Subjects,
    private readonly past: Past,
    private readonly questions: Questions,
    private readonly clock: Clock,
  ) {}

  async run(caller: Member, given: RuleDetails): Promise<BackTest> {
    // Its recipients are checked when it is saved; here they are only counted.
    const rule = await this.checks.checked(caller, given, given.actions);
    const toMicros = this.clock.now().getTime() * 1000;
    const monthAgo = toMicros - BACK_TEST_DAYS * DAY;
    const tested = await this.subjectsOf(caller, rule);
    const maintenanceOf = await this.subjects.maintenanceOf(tested, new Date(monthAgo / 1000));

    let fromMicros = monthAgo;
    const found: PastAlarm[] = [];
    for (const subject of tested) {
      const period = { fromMicros: monthAgo, beforeMicros: toMicros };
      const { inputs, sinceMicros, isCut } = await this.past.of(
        subject,
        rule,
        period,
        MAX_READINGS / tested.length,
      );
      // Devices has already judged a gateway's silences, and says so in its presence.
      const intervals = rule.kind === null ? { gatewayIntervalSeconds: Infinity } : {};
      const judging = {
        ...rule,
        ...subject,
        ...intervals,
        maintenance: maintenanceOf(subject, rule.kind),
        activeMicros: sinceMicros,
      };
      found.push(...alarmsIn(replay(judging, inputs, toMicros).outcomes, subject));
      if (isCut) fromMicros = Math.max(fromMicros, sinceMicros);
      await setImmediate();
    }
    const alarms = found.toSorted((one, other) => one.firedMicros - other.firedMicros);

    return {
      ...(await this.estimate(caller, rule, alarms)),
      from: instantOfMicros(fromMicros),
      to: instantOfMicros(toMicros),
      inScope: tested[0]?.inScope ?? 0,
      tested: tested.map((subject) => ({
        id: idOf(subject),
        name: nameOf(subject),
        alarmCount: alarms.filter((alarm) => alarm.subject === subject).length,
      })),
      alarmCount: alarms.length,
      alarms: alarms.slice(-MAX_LISTED_ALARMS).map(({ subject, firedMicros, resolvedMicros, value }) => ({
        testedId: idOf(subject),
        firedAt: instantOfMicros(firedMicros),
        resolvedAt: resolvedMicros === null ? null : instantOfMicros(resolvedMicros),
        value,
      })),
    };
  }

  private async subjectsOf(
    { companyId }: Member,
    { sensorId, gatewayId, siteId, kind }: RuleDetails,
  ): Promise<Tested[]> {
    return this.database.sql<Tested[]>`
      select ${this.subjects.columns}, gateways.name as gateway_name, count(*) over () as in_scope
      from (values (${companyId}::uuid, ${sensorId}::uuid, ${gatewayId}::uuid, ${siteId}::uuid, ${kind}::text))
          as rules (company_id, sensor_id, gateway_id, site_id, kind)
        ${this.subjects.inScope} ${this.subjects.places}
      where ${this.subjects.isMatch}
      order by gateways.id, sensors.id limit ${MAX_TESTED}`;
  }

  private estimate(
    { companyId }: Member,
    { severity, kind, actions }: RuleDetails,
    past: PastAlarm[],
  ): Promise<Pick<BackTest, 'messages' | 'unheard'>> {
    const alarms = past.slice(-MAX_ESTIMATED_ALARMS).map(({ subject, firedMicros, resolvedMicros }) => ({
      siteId: subject.siteId,
      firedMs: firedMicros / 1000,
      resolvedMs: resolvedMicros && resolvedMicros / 1000,
    }));
    return this.questions.ask(AskMessageEstimate, { companyId, severity, kind, actions, alarms });
  }
}

/** In a fleet, every gateway's sensor tends to have the same name. */
function nameOf({ name, sensorId, gatewayName, inScope }: Tested): string {
  return sensorId && inScope > 1 ? `${name} (${gatewayName})` : name;
}

function idOf({ sensorId, gatewayId }: Subject): string {
  return sensorId ?? gatewayId;
}

function alarmsIn(outcomes: Outcome[], subject: Subject): PastAlarm[] {
  const alarms: PastAlarm[] = [];
  for (const { type, atMicros, value } of outcomes) {
    const open = alarms.at(-1);
    if (type === 'fire') alarms.push({ subject, firedMicros: atMicros, resolvedMicros: null, value });
    else if (type === 'resolve' && open) open.resolvedMicros = atMicros;
  }
  return alarms;
}
