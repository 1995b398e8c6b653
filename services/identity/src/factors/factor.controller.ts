import { Controller, UseFilters } from '@nestjs/common';
import {
  type AuthSession,
  type EnrolledFactor,
  type FactorChallenge,
  type RouteInput,
  routes,
} from '@valvur/contracts';
import { Caller, Input, Route, type SignedInUser } from '@valvur/kit';
import { AuthErrorFilter } from '../auth-errors/auth-error.filter.ts';
import { Challenges } from './challenges.ts';
import { FactorService } from './factor.service.ts';

@Controller()
@UseFilters(AuthErrorFilter)
export class FactorController {
  constructor(
    private readonly factors: FactorService,
    private readonly challenges: Challenges,
  ) {}

  @Route(routes.enrolFactor)
  enrol(
    @Caller() caller: SignedInUser,
    @Input() { body }: RouteInput<typeof routes.enrolFactor>,
  ): Promise<EnrolledFactor> {
    return this.factors.enrol(caller, body);
  }

  @Route(routes.challengeFactor)
  challenge(
    @Caller() caller: SignedInUser,
    @Input() { params }: RouteInput<typeof routes.challengeFactor>,
  ): Promise<FactorChallenge> {
    return this.challenges.open(caller, params.id);
  }

  @Route(routes.verifyFactor)
  verify(
    @Caller() caller: SignedInUser,
    @Input() { params, body }: RouteInput<typeof routes.verifyFactor>,
  ): Promise<AuthSession> {
    return this.challenges.answer(caller, params.id, body);
  }

  @Route(routes.removeFactor)
  async remove(
    @Caller() caller: SignedInUser,
    @Input() { params }: RouteInput<typeof routes.removeFactor>,
  ): Promise<{ id: string }> {
    await this.factors.removeOwn(caller, params.id);
    return params;
  }
}
