import { resolve } from 'node:path';
import { IS_CHECKOUT, ROOT } from '@valvur/servers';
import { InvalidArgumentError, Option } from 'commander';

export function dataDirOption(description: string): Option {
  const [folder, inWords] = IS_CHECKOUT
    ? [resolve(ROOT, '.data'), '.data in the checkout']
    : [resolve('valvur-data'), './valvur-data'];
  return new Option('--data-dir <folder>', description)
    .default(folder, inWords)
    .argParser((text) => resolve(notEmpty(text)));
}

/** An unset shell variable must not pass for "this folder" or "every address". */
export function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return inRange(/^\d+$/, 'a whole number', min, max);
}

export function decimal(min: number, max: number): (text: string) => number {
  return inRange(/^\d*\.?\d+$/, 'a number', min, max);
}

function inRange(form: RegExp, description: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (form.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be ${description} from ${min} to ${max}.`);
  };
}
