import type { Fault, GatewayMessage, RejectionReason } from '@valvur/contracts';
import { Allowance } from './allowance.ts';
import type { KnownGateway } from './known-gateway.ts';

const EXCERPT_LENGTH = 500;
const TOPIC_LENGTH = 200;
const FAULTS_LOGGED = 20;

/** A connection's first messages are all logged, and after them one every ten seconds. */
const LOGGED_PER_SECOND = 0.1;
const LOGGED_AT_ONCE = 20;

/** While we are this far behind, only faults are logged. */
const BACKLOG_MICROS = 5e6;

export type LoggedMessage = Omit<GatewayMessage, 'id' | 'gatewayId' | 'gatewayName' | 'at'>;

export interface MessageRow extends LoggedMessage {
  gatewayId: string;
  companyId: string;
  arrivalMicros: number;
}

export interface RejectionRow {
  gatewayId: string;
  reason: RejectionReason;
  count: number;
  arrivalMicros: number;
}

const utf8 = new TextDecoder();

/** PostgreSQL can store neither a NUL nor half a surrogate pair. */
function storable(text: string, length: number): string {
  return text.slice(0, length).toWellFormed().replaceAll('\0', '\uFFFD');
}

export function excerptOf(body: Uint8Array): string {
  return storable(utf8.decode(body.subarray(0, 4 * EXCERPT_LENGTH)), EXCERPT_LENGTH);
}

/** Gathers a partition's rejections, all of them, and a sample of its messages for the gateways' logs. */
export class LogRows {
  private messages: MessageRow[] = [];
  private rejections: RejectionRow[] = [];
  /** By gateway. Faulty messages have their own, so that good ones cannot crowd them out. */
  private readonly allowances = new Map<string, { good: Allowance; faulty: Allowance }>();

  count(gateway: KnownGateway, arrivalMicros: number, faults: Fault[], times = 1): void {
    for (const [reason, { length }] of Map.groupBy(faults, (fault) => fault.reason)) {
      this.rejections.push({ gatewayId: gateway.id, reason, count: length * times, arrivalMicros });
    }
  }

  /** Whether the next message should be logged. */
  wants({ id }: KnownGateway, arrivalMicros: number, nowMicros: number, isFaulty: boolean): boolean {
    if (!isFaulty && nowMicros - arrivalMicros > BACKLOG_MICROS) return false;
    let allowances = this.allowances.get(id);
    if (!allowances) {
      const sampling = (): Allowance => new Allowance(LOGGED_PER_SECOND, LOGGED_AT_ONCE);
      allowances = { good: sampling(), faulty: sampling() };
      this.allowances.set(id, allowances);
    }
    return allowances[isFaulty ? 'faulty' : 'good'].spend(arrivalMicros);
  }

  log({ id: gatewayId, companyId }: KnownGateway, arrivalMicros: number, message: LoggedMessage): void {
    const topic = storable(message.topic, TOPIC_LENGTH);
    const faults = message.faults.slice(0, FAULTS_LOGGED);
    this.messages.push({ ...message, topic, faults, gatewayId, companyId, arrivalMicros });
  }

  take(): { messages: MessageRow[]; rejections: RejectionRow[] } {
    const { messages, rejections } = this;
    this.messages = [];
    this.rejections = [];
    return { messages, rejections };
  }
}
