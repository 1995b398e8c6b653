import { accountLetter } from '../accounts/account-message.ts';
import type { Matter } from '../deliveries/envelope.ts';
import { alarmLetter } from './alarm-letter.ts';
import { digestLetter } from './digest-letter.ts';
import { givenLetter } from './given-letter.ts';
import type { Letter, Reader } from './letter.ts';
import { codeLetter, noticeLetter, testLetter } from './service-letters.ts';

/** `matter` alone, or a digest of `all` if it is one of several. */
export function compose(matter: Matter, all: Matter[], reader: Reader): Letter {
  if ('wording' in matter) return givenLetter(matter, reader);
  switch (matter.topic) {
    case 'alarm':
    case 'reminder':
    case 'escalation':
    case 'resolution':
      return all.length > 1
        ? digestLetter(
            all.filter((it) => 'alarm' in it),
            reader,
          )
        : alarmLetter(matter, reader);
    case 'test':
      return testLetter(reader);
    case 'notice':
      return noticeLetter(matter, reader);
    case 'code':
      return codeLetter(matter, reader);
    case 'account':
      return accountLetter(matter.message);
  }
}
