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

  today(): string {
    return toCalendarDate(fromDate(this.clock.now(), this.config.BILLING_TIME_ZONE)).toString();
  }

  startOf(day: string): Date {
    return parseDate(day).toDate(this.config.BILLING_TIME_ZONE);
  }
}
