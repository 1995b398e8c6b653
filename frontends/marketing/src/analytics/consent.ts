import { configuredTag } from './configured-tag.ts';

const STORAGE_KEY = 'valvur.analytics';

export type Choice = 'accepted' | 'refused';

/** Stands in where the browser's storage is blocked. */
let chosenHere: Choice | undefined;
let isTagLoaded = false;

export function storedChoice(): Choice | undefined {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    return stored === 'accepted' || stored === 'refused' ? stored : chosenHere;
  } catch {
    return chosenHere;
  }
}

export function storeChoice(choice: Choice): void {
  chosenHere = choice;
  try {
    localStorage.setItem(STORAGE_KEY, choice);
  } catch {
    // The choice then lasts as long as this document.
  }
  // A script that has run can be stopped in no other way.
  if (choice === 'refused' && isTagLoaded) location.reload();
}

export function loadTag(): void {
  const tag = configuredTag();
  if (!tag || isTagLoaded) return;
  isTagLoaded = true;
  const script = Object.assign(document.createElement('script'), { src: tag.scriptUrl, defer: true });
  // Umami reads the first, and Plausible the second.
  Object.assign(script.dataset, { websiteId: tag.siteId, domain: tag.siteId });
  document.head.append(script);
}
