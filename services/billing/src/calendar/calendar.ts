import { fromDate, parseDate, toCalendarDate } from '@internationalized/date';
import { Inject, Injectable } from '@nestjs/common';
import { Clock, CONFIG } from '@valvur/kit';
import type { BillingConfig } from '../config.ts';

@Injectable()
export class Calendar {
  constructor(
    @Inject(CONFIG) private readonly config: BillingConfig,
    private readonly clock: Clock,
  ) {}

  get timeZone(): string {
    return this.config.BILLING_TIME_ZONE;
  }

  today(): string {
    return toCalendarDate(fromDate(this.clock.now(), this.timeZone)).toString();
  }

  startOf(day: string): Date {
    return parseDate(day).toDate(this.timeZone);
  }
}
