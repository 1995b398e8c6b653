import type { JsMsg } from '@nats-io/jetstream';
import { arrivalMicrosOf } from '@valvur/kit';
import type { Decoded, DecodingLimits } from '../decoding/decoded.ts';
import { decodeTasmota } from '../decoding/tasmota/tasmota.ts';

interface Arrival {
  sequence: number;
  arrivalMicros: number;
}

export interface Uplink extends Arrival {
  type: 'uplink';
  code: string;
  /** Whether the message shows the gateway to be there; undefined if it says nothing either way. */
  online: boolean | undefined;
  decoded: Decoded;
}

export type RawMessage = Uplink | (Arrival & { type: 'tick' });

const utf8 = new TextDecoder();

export function readRawMessage(message: JsMsg, limits: DecodingLimits): RawMessage {
  const sequence = message.seq;
  const arrivalMicros = arrivalMicrosOf(message);

  const [, , code = '', root, lastLevel = ''] = message.subject.split('.');
  if (root === 'tick') return { type: 'tick', sequence, arrivalMicros };

  const decoded = decodeTasmota(lastLevel, utf8.decode(message.data), limits);
  // The broker, not the gateway, sends a will; one in words that we do not know proves nothing.
  const online = lastLevel === 'LWT' ? decoded.facts.online : true;
  return { type: 'uplink', sequence, arrivalMicros, code, online, decoded };
}
