import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

export const Message = z.object({
  id: z.int(),
  channel: z.enum(['email', 'sms']),
  from: z.string(),
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
  attachments: z.array(z.object({ name: z.string(), bytes: z.int() })).optional(),
  receivedAt: z.string(),
});
export type Message = z.infer<typeof Message>;

export interface Capacity {
  readonly messages: number;
  readonly characters: number;
}

const DEFAULT_CAPACITY: Capacity = { messages: 5000, characters: 64 * 1024 * 1024 };

/** The newest messages, each also in a file of its own so that a restart loses none that was accepted. */
export class MessageStore {
  readonly #dir: string;
  readonly #capacity: Capacity;
  readonly #messages: Message[];
  #characters: number;

  constructor(dir: string, capacity: Capacity = DEFAULT_CAPACITY) {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    this.#dir = dir;
    this.#capacity = capacity;
    this.#messages = load(dir);
    this.#characters = this.#messages.reduce((sum, message) => sum + sizeOf(message), 0);
  }

  /** Oldest first. */
  get all(): readonly Message[] {
    return this.#messages;
  }

  find(id: number): Message | undefined {
    return this.#messages.find((message) => message.id === id);
  }

  add(content: Omit<Message, 'id' | 'receivedAt'>): Message {
    const id = (this.#messages.at(-1)?.id ?? 0) + 1;
    const message = { id, ...content, receivedAt: new Date().toISOString() };
    const draft = join(this.#dir, 'draft');
    writeFileSync(draft, JSON.stringify(message), { mode: 0o600 });
    renameSync(draft, this.#fileOf(message));

    this.#messages.push(message);
    this.#characters += sizeOf(message);
    while (this.#isOverfull()) this.#dropOldest();
    return message;
  }

  #isOverfull(): boolean {
    const count = this.#messages.length;
    return count > this.#capacity.messages || (count > 1 && this.#characters > this.#capacity.characters);
  }

  #dropOldest(): void {
    for (const oldest of this.#messages.splice(0, 1)) {
      this.#characters -= sizeOf(oldest);
      rmSync(this.#fileOf(oldest), { force: true });
    }
  }

  #fileOf({ id }: Message): string {
    return join(this.#dir, `${id}.json`);
  }
}

function sizeOf({ from, subject, text, html }: Message): number {
  return from.length + subject.length + text.length + html.length;
}

function load(dir: string): Message[] {
  const files = readdirSync(dir).filter((file) => file.endsWith('.json'));
  const messages = files.flatMap((file) => {
    try {
      return [Message.parse(JSON.parse(readFileSync(join(dir, file), 'utf8')))];
    } catch {
      // A power cut can leave a file empty, which is no reason to keep the product from starting.
      console.warn(`Skipped ${join(dir, file)}, which is not a message.`);
      return [];
    }
  });
  return messages.sort((first, second) => first.id - second.id);
}
