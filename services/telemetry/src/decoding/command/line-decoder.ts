import { DIALECTS, type Fault } from '@valvur/contracts';
import { z } from 'zod';
import { decode } from '../decode.ts';
import { Decoded, type ZigbeeDevice } from '../decoded.ts';
import { parseJson } from '../json.ts';
import { DEFAULT_LIMITS } from '../limits.ts';

const DIALECT_HINT = `"dialect" must be one of ${DIALECTS.join(', ')}.`;

const Line = z.object(
  {
    dialect: z.string(DIALECT_HINT).trim().toLowerCase().pipe(z.enum(DIALECTS, DIALECT_HINT)),
    topic: z.string('"topic" must be a string.'),
    payload: z.string('"payload" must be a string: the message\'s body, in quotes.'),
  },
  'It must be one JSON object with "dialect", "topic" and "payload".',
);

/** What a file in another encoding turns into when it is read as UTF-8. */
const NOT_UTF8 = ['\uFFFD', '\0'];

export interface LineResult {
  readings: { sensor: string; kind: string; value: number }[];
  facts: Decoded['facts'];
  rejected: Fault[];
  /** Why the line itself could not be read. */
  error?: string;
}

/** Decodes lines as the messages of one gateway, so a Zigbee2MQTT device list gives later lines their units. */
export class LineDecoder {
  #zigbeeDevices = new Map<string, ZigbeeDevice>();

  decode(text: string, arrivalMicros: number): LineResult {
    if (NOT_UTF8.some((mark) => text.includes(mark)))
      return failure('It is not UTF-8. Save the file as UTF-8.');
    const json = parseJson(text);
    if (json === undefined)
      return failure('It is not JSON. Write one whole object on each line, with no comma after it.');
    const line = Line.safeParse(json);
    if (!line.success) return failure(line.error.issues.map(({ message }) => message).join(' '));

    const { dialect, topic, payload } = line.data;
    const isDeviceList = dialect === 'zigbee2mqtt' && topic.endsWith('/bridge/devices');
    const maxBytes = isDeviceList ? DEFAULT_LIMITS.maxDeviceListBytes : DEFAULT_LIMITS.maxMessageBytes;
    const { readings, facts, rejected, zigbeeDevices } =
      Buffer.byteLength(payload) > maxBytes
        ? Decoded.rejecting('too_large')
        : decode(dialect, topic, payload, {
            ...DEFAULT_LIMITS,
            arrivalMicros,
            zigbeeDevices: this.#zigbeeDevices,
          });

    if (zigbeeDevices) this.#zigbeeDevices = new Map(zigbeeDevices.map((device) => [device.name, device]));
    return {
      readings: readings.map(({ sensor, kind, value }) => ({ sensor: sensor.key, kind, value })),
      facts,
      rejected,
    };
  }
}

function failure(error: string): LineResult {
  return { readings: [], facts: {}, rejected: [], error };
}
