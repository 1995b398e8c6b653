import { Injectable } from '@nestjs/common';
import {
  type Action,
  AskUnknownRecipients,
  faultsOf,
  HYSTERESIS_CONDITIONS,
  READING_KINDS,
  type RuleDetails,
} from '@valvur/contracts';
import { Database, DomainError, invalidField, type Member, Questions, requirePermission } from '@valvur/kit';
import { narrowed, Targets } from '../fleet/targets.ts';
import { canonical } from './rule.decider.ts';

/** Refuses, at its field, a rule that could not work or that reaches beyond its author. Call outside the company's turn. */
@Injectable()
export class RuleChecks {
  constructor(
    private readonly database: Database,
    private readonly targets: Targets,
    private readonly questions: Questions,
  ) {}

  /** Returns the rule without the fields that mean nothing to it. `keptActions` were checked when they were added. */
  async checked(caller: Member, given: RuleDetails, keptActions: Action[] = []): Promise<RuleDetails> {
    const { condition } = given;
    const rule = {
      ...given,
      ...narrowed(given),
      kind: condition.type === 'offline' ? null : given.kind,
      hysteresis: HYSTERESIS_CONDITIONS.includes(condition.type) ? given.hysteresis : 0,
    };
    await this.targets.assertReachable(caller, rule, rule.kind);
    const faults = faultsOf(rule).map(({ path, message }) => ({ path, message }));
    if (faults.length > 0)
      throw new DomainError(
        'invalid_request',
        faults.map(({ path, message }) => `${path}: ${message}`).join('; '),
        faults,
      );
    if (rule.kind !== null && rule.scope !== 'sensor') await this.assertKindExists(caller, rule.kind);

    const kept = new Set(
      keptActions.filter(({ type }) => type !== 'switch' || !caller.siteIds).map(canonical),
    );
    for (const [place, action] of rule.actions.entries()) {
      if (!kept.has(canonical(action))) await this.assertUsable(caller, action, `actions.${place}`);
    }
    return rule;
  }

  /** Or a member of one site could work another's relay through a rule that somebody else made. */
  async assertMayArm(caller: Member, actions: Action[]): Promise<void> {
    for (const [place, action] of actions.entries()) {
      if (action.type === 'switch' && caller.siteIds)
        await this.assertUsable(caller, action, `actions.${place}`);
    }
  }

  /** A wide rule may wait for its first sensor, but not for a misspelt kind. */
  private async assertKindExists({ companyId }: Member, kind: string): Promise<void> {
    if (READING_KINDS.has(kind)) return;
    const reporting = await this.database
      .sql`select from sensors where company_id = ${companyId} and ${kind} = any(kinds) limit 1`;
    if (reporting.length === 0)
      throw invalidField('kind', 'Is neither a known kind nor one that a sensor of yours reports');
  }

  private async assertUsable(caller: Member, action: Action, path: string): Promise<void> {
    switch (action.type) {
      case 'email':
      case 'owners':
        return;
      case 'switch':
        requirePermission(caller, 'commands:send');
        return this.targets.assertReports(caller, action.id, 'Switch', `${path}.id`);
      case 'sms':
        return this.assertKnown(
          caller,
          `sms ${action.to}`,
          `${path}.to`,
          "Must be a member's or a contact's verified number",
        );
      default: {
        const type = action.type === 'push' ? 'member' : action.type;
        if (caller.siteIds && action.id !== caller.actor.id)
          throw invalidField(`${path}.id`, 'Only a member of every site can choose this');
        return this.assertKnown(caller, `${type} ${action.id}`, `${path}.id`, `No such ${type}`);
      }
    }
  }

  private async assertKnown(
    { companyId }: Member,
    key: string,
    path: string,
    message: string,
  ): Promise<void> {
    const unknown = await this.questions.ask(AskUnknownRecipients, { companyId, keys: [key] });
    if (unknown.length > 0) throw invalidField(path, message);
  }
}
