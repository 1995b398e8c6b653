import type { Msg, MsgHdrs } from '@nats-io/transport-node';

const utf8 = new TextDecoder();

/** What a partition's handler needs of a message. Thousands wait at a time, and the client's own are heavy. */
export class StreamMessage {
  readonly subject: string;
  readonly data: Uint8Array;
  readonly sequence: number;
  /** Counts the messages of its consumer, from 1. */
  readonly delivery: number;
  /** In microseconds, since two messages within one millisecond must stay apart. */
  readonly arrivalMicros: number;
  /** How many the broker had yet to deliver after this one. */
  readonly backlog: number;
  /** Undefined, too, if they cannot be read: a line break in a relayed topic garbles them. */
  readonly headers: MsgHdrs | undefined;

  constructor(message: Msg) {
    const [sequence, delivery, nanoseconds = '', backlog] = placeIn(message.reply ?? '');
    this.subject = message.subject;
    this.data = message.data;
    this.sequence = Number(sequence);
    this.delivery = Number(delivery);
    this.arrivalMicros = Number(nanoseconds.slice(0, -3));
    this.backlog = Number(backlog);
    this.headers = headersOf(message);
  }

  json<Body>(): Body {
    return JSON.parse(utf8.decode(this.data)) as Body;
  }
}

/** From `$JS.ACK.<stream>.<consumer>.<attempt>.` on. Newer servers put a domain and an account before the stream. */
function placeIn(replySubject: string): string[] {
  const tokens = replySubject.split('.');
  return tokens.slice(tokens.length === 9 ? 5 : 7);
}

function headersOf(message: Msg): MsgHdrs | undefined {
  try {
    return message.headers;
  } catch {
    return undefined;
  }
}
