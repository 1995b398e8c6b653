import type { NatsConnection } from '@nats-io/transport-node';
import { UserError } from '@valvur/servers';
import { Command } from 'commander';
import { findLetters, type KeptLetter, removeLetter } from './dead-letter-store.ts';
import { asOperator, operate, type OperatorOptions, withOperatorOptions } from './operator.ts';

type Action = (letters: KeptLetter[], nats: NatsConnection) => void | Promise<void>;

export function deadLettersCommand(): Command {
  return new Command('dead-letters')
    .description('The events and commands that services gave up on')
    .addCommand(onLetters('list', '[which...]', 'A line for each: its id, time, source and error', list))
    .addCommand(
      onLetters('show', '<which...>', 'Print them whole, as JSON; a command can hold addresses', show),
    )
    .addCommand(
      onLetters(
        'retry',
        '<which...>',
        'Have their service handle them now, and remove those that pass',
        retry,
      ),
    )
    .addCommand(onLetters('discard', '<which...>', 'Remove them unhandled', discard));
}

function onLetters(name: string, argument: string, description: string, action: Action): Command {
  return withOperatorOptions(new Command(name))
    .description(description)
    .argument(argument, 'ids such as alerts:3, or services for all of theirs')
    .action((names: string[], options: OperatorOptions) =>
      asOperator(options, async (nats) => action(await findLetters(nats, names), nats)),
    );
}

function list(letters: KeptLetter[]): void {
  if (letters.length === 0) console.error('There are no dead letters.');
  for (const { id, at, source, error } of letters) console.log([id, at, source, inOneLine(error)].join('\t'));
}

function show(letters: KeptLetter[]): void {
  for (const letter of letters) console.log(JSON.stringify(letter, null, 2));
}

async function retry(letters: KeptLetter[], nats: NatsConnection): Promise<void> {
  let failures = 0;
  for (const letter of letters) {
    const outcome = await operate(nats, letter.service, { type: 'retry', letter });
    if (outcome.state === 'done') await removeLetter(nats, letter);
    else failures++;
    console.log(
      `${letter.id}\t${outcome.state === 'done' ? 'handled' : `failed again: ${inOneLine(outcome.cause)}`}`,
    );
  }
  if (failures > 0) throw new UserError(`${failures} of ${letters.length} failed again, and are kept.`);
}

async function discard(letters: KeptLetter[], nats: NatsConnection): Promise<void> {
  for (const letter of letters) {
    await removeLetter(nats, letter);
    console.log(`${letter.id}\tdiscarded`);
  }
}

/** An error can quote a user's text, which must not steer the terminal. */
function inOneLine(text: string): string {
  return text.replaceAll(/[\s\p{Cc}]+/gu, ' ').slice(0, 200);
}
