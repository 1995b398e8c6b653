import { isDeeperThan, type RejectionReason } from '@valvur/contracts';
import { isObject, type JsonObject, parseJson } from '../json.ts';

/** Its base fields are checked, since a wrong one would change the meaning of every later record. */
export interface SenmlRecord extends JsonObject {
  bn?: string;
  bu?: string;
  bt?: number;
  bv?: number;
  bver?: number;
}

const NEWEST_VERSION = 10;

const BASE_FIELD_TYPES = new Map([
  ['bn', 'string'],
  ['bu', 'string'],
  ['bt', 'number'],
  ['bv', 'number'],
  ['bver', 'number'],
]);

/** The pack's records, or why none of them may be used. */
export function parsePack(payload: string, maxDepth: number): SenmlRecord[] | RejectionReason {
  const pack = parseJson(payload);
  if (pack === undefined) return 'not_json';
  if (!Array.isArray(pack)) return 'not_a_pack';
  if (isDeeperThan(pack, maxDepth)) return 'too_deep';

  for (const record of pack) {
    const fault = faultOf(record);
    if (fault) return fault;
  }
  return pack as SenmlRecord[];
}

function faultOf(record: unknown): RejectionReason | undefined {
  if (!isObject(record)) return 'not_a_pack';
  for (const field in record) {
    if (field.endsWith('_')) return 'must_understand';
    const type = BASE_FIELD_TYPES.get(field);
    if (type !== undefined && typeof record[field] !== type) return 'not_a_pack';
  }
  const version = record['bver'];
  return typeof version === 'number' && version > NEWEST_VERSION ? 'must_understand' : undefined;
}
