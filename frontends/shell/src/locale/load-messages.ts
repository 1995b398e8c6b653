import type { Language } from '@valvur/contracts';
import { LANGUAGE_IDS, type MessageLoaders, type Messages } from '@valvur/sdk';

/** A failure only logs: an alarm in the other language, or in none, is worth more than an error page. */
export async function loadMessages(loaders: MessageLoaders, wanted: Language): Promise<Messages> {
  for (const language of new Set([wanted, ...LANGUAGE_IDS])) {
    try {
      return (await loaders[language]()).default;
    } catch (error) {
      console.error(`Could not load the messages for "${language}"`, error);
    }
  }
  return {};
}
