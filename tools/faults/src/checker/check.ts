import type { Evidence, GatewayEvidence, SentReading } from './evidence.ts';

export interface Verdict {
  /** Each broken promise, in words. */
  violations: string[];
  readings: number;
  /** Acknowledged, not promised, and missing. */
  lostWithinLimits: number;
  alarms: number;
  /** Excursions that were not promised, and raised none. */
  missedWithinLimits: number;
  messages: number;
  /** Messages that came again under the same id. */
  repeats: number;
  /** From the acknowledgement of each excursion's first reading until its webhook was called. */
  delaysMs: number[];
}

interface Excursion {
  readings: SentReading[];
  /** One of its readings is promised, and so is a calm one since the excursion before. */
  isPromised: boolean;
}

export function emptyVerdict(): Verdict {
  return {
    violations: [],
    readings: 0,
    lostWithinLimits: 0,
    alarms: 0,
    missedWithinLimits: 0,
    messages: 0,
    repeats: 0,
    delaysMs: [],
  };
}

/** Compares what was acknowledged with what was stored, alarmed and delivered. */
export function check(evidence: Evidence): Verdict {
  const verdict = emptyVerdict();
  for (const gateway of evidence.gateways) {
    checkReadings(gateway, verdict);
    checkAlarms(gateway, evidence, verdict);
    for (const { id } of gateway.alarms) checkMessages(id, evidence, verdict);
  }
  return verdict;
}

function checkReadings({ name, acknowledged, stored }: GatewayEvidence, verdict: Verdict): void {
  const copies = Map.groupBy(stored, ({ number }) => number);
  for (const { number, isPromised } of acknowledged) {
    const count = copies.get(number)?.length ?? 0;
    verdict.readings++;
    if (count === 0 && !isPromised) verdict.lostWithinLimits++;
    else if (count !== 1) verdict.violations.push(`${name}: reading ${number} is stored ${count} times`);
  }
}

function checkAlarms(gateway: GatewayEvidence, { ruleId, calls }: Evidence, verdict: Verdict): void {
  const { name, acknowledged, stored, alarms } = gateway;
  const numberAt = new Map(stored.map(({ number, at }) => [Date.parse(at), number]));
  const unexplained = new Set(alarms);

  for (const { readings, isPromised } of excursionsIn(acknowledged)) {
    const [first] = readings;
    const numbers = new Set<number | undefined>(readings.map(({ number }) => number));
    const own = alarms.filter(
      (it) => it.ruleId === ruleId && numbers.has(numberAt.get(Date.parse(it.beganAt))),
    );
    for (const alarm of own) unexplained.delete(alarm);
    if (own.length === 0 && !isPromised) verdict.missedWithinLimits++;
    else if (own.length !== 1)
      verdict.violations.push(`${name}: the excursion at reading ${first?.number} has ${own.length} alarms`);

    const call = calls.find(({ alarmId, type }) => alarmId === own[0]?.id && type === 'alarm.fired');
    if (first && call) verdict.delaysMs.push(call.atMs - first.atMs);
  }
  for (const { ruleName, beganAt } of unexplained)
    verdict.violations.push(`${name}: a false alarm of "${ruleName}" began at ${beganAt}`);
  for (const { id, state } of alarms)
    if (state !== 'resolved') verdict.violations.push(`${name}: alarm ${id} has not ended`);
  verdict.alarms += alarms.length;
}

function excursionsIn(readings: SentReading[]): Excursion[] {
  const excursions: Excursion[] = [];
  let current: Excursion | undefined;
  let isSurelyCalm = true;
  for (const reading of readings) {
    if (!reading.isHigh) {
      if (current) isSurelyCalm = false;
      current = undefined;
      isSurelyCalm ||= reading.isPromised;
      continue;
    }
    if (!current) {
      current = { readings: [], isPromised: false };
      excursions.push(current);
    }
    current.readings.push(reading);
    current.isPromised ||= reading.isPromised && isSurelyCalm;
  }
  return excursions;
}

function checkMessages(alarmId: string, { calls, deliveries, mailIds }: Evidence, verdict: Verdict): void {
  const callIds = (type: string): string[] =>
    calls.filter((call) => call.alarmId === alarmId && call.type === type).map(({ id }) => id);
  const recorded = deliveries.filter((delivery) => delivery.alarmId === alarmId).map(({ id }) => id);
  const arrivals = {
    'webhook calls': callIds('alarm.fired'),
    'webhook calls about its end': callIds('alarm.resolved'),
    'e-mails': mailIds.filter((id) => recorded.includes(id)),
  };
  for (const [what, ids] of Object.entries(arrivals)) {
    const distinct = new Set(ids).size;
    if (distinct !== 1) verdict.violations.push(`Alarm ${alarmId} had ${distinct} ${what}`);
    verdict.messages += distinct;
    verdict.repeats += ids.length - distinct;
  }
}
