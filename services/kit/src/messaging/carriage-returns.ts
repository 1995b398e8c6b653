import { Parser, State } from '@nats-io/nats-core/internal';

const CARRIAGE_RETURN = 0x0d;
const QUESTION_MARK = 0x3f;
const TAUGHT = Symbol.for('valvur.toleratesCarriageReturns');

/**
 * The broker passes on a subject or reply subject that holds a carriage return, and the client takes that for a
 * separator: its reader then dies on a line that any native gateway can send. No permission can forbid the
 * character, and the client has no hook, so its parser is taught to read it as `?`.
 */
export function tolerateCarriageReturns(): void {
  // Taught twice, it would put a dropped byte back twice.
  if (TAUGHT in Parser.prototype) return;
  Object.assign(Parser.prototype, { [TAUGHT]: true });
  const { parse, processMsgArgs } = Object.getOwnPropertyDescriptors(Parser.prototype);

  Parser.prototype.processMsgArgs = function (this: Parser, line: Uint8Array): void {
    const mended = line.includes(CARRIAGE_RETURN)
      ? line.map((byte) => (byte === CARRIAGE_RETURN ? QUESTION_MARK : byte))
      : line;
    processMsgArgs.value?.call(this, mended);
  };

  // Having seen one, the parser also drops the last byte of a packet that ends within the line.
  Parser.prototype.parse = function (this: Parser, packet: Uint8Array): void {
    const earlierPart = this.argBuf;
    parse.value?.call(this, packet);
    const last = packet.at(-1) ?? CARRIAGE_RETURN;
    const wasCut = this.state === State.MSG_ARG && this.argBuf !== earlierPart;
    if (wasCut && this.drop === 1 && last !== CARRIAGE_RETURN) this.argBuf?.writeByte(last);
  };
}
