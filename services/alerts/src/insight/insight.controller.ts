import { Controller } from '@nestjs/common';
import { type BackTest, type Coverage, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { BackTests } from './back-tests.ts';
import { CoverageService } from './coverage.service.ts';

@Controller()
export class InsightController {
  constructor(
    private readonly backTests: BackTests,
    private readonly coverage: CoverageService,
  ) {}

  @Route(routes.backTestRule)
  backTest(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.backTestRule>,
  ): Promise<BackTest> {
    return this.backTests.run(caller, body);
  }

  @Route(routes.getCoverage)
  read(@Caller() caller: Member): Promise<Coverage> {
    return this.coverage.of(caller);
  }
}
