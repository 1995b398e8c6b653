import type { JsMsg } from '@nats-io/jetstream';
import type { MsgHdrs } from '@nats-io/transport-node';

const utf8 = new TextDecoder();

/** What a partition's handler needs of a message. Thousands wait at a time, and the client's own are heavy. */
export class StreamMessage {
  readonly subject: string;
  readonly data: Uint8Array;
  readonly sequence: number;
  /** In microseconds, since two messages within one millisecond must stay apart. */
  readonly arrivalMicros: number;
  /** How many the broker had yet to deliver after this one. */
  readonly backlog: number;
  /** Undefined, too, if they cannot be read: a line break in a relayed topic garbles them. */
  readonly headers: MsgHdrs | undefined;

  constructor(message: JsMsg) {
    this.subject = message.subject;
    this.data = message.data;
    this.sequence = message.seq;
    this.arrivalMicros = Number(message.timestampNanos / 1000n);
    this.backlog = message.info.pending;
    this.headers = headersOf(message);
  }

  json<Body>(): Body {
    return JSON.parse(utf8.decode(this.data)) as Body;
  }
}

function headersOf(message: JsMsg): MsgHdrs | undefined {
  try {
    return message.headers;
  } catch {
    return undefined;
  }
}
