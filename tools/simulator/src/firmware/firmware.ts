export interface Message {
  readonly topic: string;
  readonly payload: string;
  readonly retain?: boolean;
}

export interface Reaction {
  readonly replies: readonly Message[];
  /** The connection drops after the replies. */
  readonly restarts?: boolean;
}

export const NO_REACTION: Reaction = { replies: [] };

/** What a gateway says and answers, with no I/O. Times are milliseconds since the epoch. */
export interface Firmware {
  readonly will?: Message;
  readonly subscription?: string;
  /** At each connection. */
  greet(at: number): Message[];
  report(at: number): Message[];
  obey(topic: string, payload: string, at: number): Reaction;
}

export function message(topic: string, body: string | object, retain = false): Message {
  return { topic, payload: typeof body === 'string' ? body : JSON.stringify(body), retain };
}

/** Undefined for a command that is not JSON, which real firmware ignores too. */
export function parseCommand(payload: string): unknown {
  try {
    return JSON.parse(payload);
  } catch {
    return undefined;
  }
}

export function onOrOff(state: number): 'ON' | 'OFF' {
  return state ? 'ON' : 'OFF';
}
