import { setTimeout } from 'node:timers/promises';

/** The source of time for domain decisions and back-off, so that tests can own it. */
export class Clock {
  now(): Date {
    return new Date();
  }

  after(ms: number): Date {
    return new Date(this.now().getTime() + ms);
  }

  sleep(ms: number): Promise<void> {
    return setTimeout(ms);
  }
}
