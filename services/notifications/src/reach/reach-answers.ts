import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import {
  AskMessageEstimate,
  AskOnCallGaps,
  AskReach,
  AskUnknownRecipients,
  type MessageEstimate,
  type OnCallGap,
} from '@valvur/contracts';
import { Clock, EventFeeds, Questions } from '@valvur/kit';
import type { z } from 'zod';
import { audienceOf, maySee, type Occasion, routesTo, scenariosFor } from '../alarms/audience.ts';
import type { Route } from '../deliveries/envelope.ts';
import { AddressBook } from '../directory/address-book.ts';
import { Directory } from '../directory/directory.ts';
import { ScenarioService } from '../scenarios/scenario.service.ts';
import { MessageCount } from './message-count.ts';
import { type Rota, uncoveredHours } from './uncovered-hours.ts';

/** The addresses that routes lead to today, each once, as `<channel> <address>`. */
type Resolve = (routes: Route[]) => Promise<Set<string>>;

/** Tells who would be reached, for back-tests, coverage, and the checks of a rule or a report. */
@Injectable()
export class ReachAnswers implements OnApplicationBootstrap {
  constructor(
    private readonly questions: Questions,
    private readonly feeds: EventFeeds,
    private readonly scenarios: ScenarioService,
    private readonly directory: Directory,
    private readonly addresses: AddressBook,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.questions.answer(AskMessageEstimate, (request) => this.estimate(request));
    this.questions.answer(AskReach, async (request) => ({ unheardRuleIds: await this.unheard(request) }));
    this.questions.answer(AskOnCallGaps, (request) => this.gaps(request));
    this.questions.answer(AskUnknownRecipients, ({ companyId, keys }) => {
      const unknown = async (): Promise<string[]> => {
        const known = await this.directory.knownTo(companyId);
        return keys.filter((key) => !known.has(key));
      };
      return this.feeds.upToDate('identity', unknown, (found) => found.length === 0);
    });
  }

  private async estimate({
    companyId,
    alarms,
    ...rule
  }: z.output<typeof AskMessageEstimate.request>): Promise<MessageEstimate> {
    const [people, resolve] = [await this.scenarios.peopleOf(companyId), this.resolverFor(companyId)];
    const count = new MessageCount(rule);
    for (const { siteId, firedMs, resolvedMs } of alarms) {
      count.add(await resolve(audienceOf({ ...rule, siteId, atMs: firedMs }, people)), firedMs, resolvedMs);
    }
    return count.estimate;
  }

  private async unheard({ companyId, rules }: z.output<typeof AskReach.request>): Promise<string[]> {
    const [people, resolve] = [await this.scenarios.peopleOf(companyId), this.resolverFor(companyId)];
    const unheard = new Set<string>();
    for (const rule of rules) {
      for (const siteId of rule.siteIds) {
        if ((await resolve(audienceOf({ ...rule, siteId, atMs: undefined }, people))).size === 0)
          unheard.add(rule.id);
      }
    }
    return [...unheard];
  }

  private async gaps({ companyId, siteIds }: z.output<typeof AskOnCallGaps.request>): Promise<OnCallGap[]> {
    const [{ scenarios, members }, resolve] = [
      await this.scenarios.peopleOf(companyId),
      this.resolverFor(companyId),
    ];
    const hoursByRotas = new Map<string, OnCallGap['hours']>();
    const gaps: OnCallGap[] = [];
    for (const siteId of siteIds) {
      const occasion: Occasion = { siteId, severity: 'critical', actions: [], atMs: undefined };
      const rotas: Rota[] = [];
      for (const { recipients, timeZone } of scenariosFor(occasion, scenarios)) {
        for (const person of recipients.filter((recipient) => recipient.type !== 'webhook')) {
          // The in-app list wakes nobody.
          const routes = routesTo(person).filter(
            (route) => route.channel !== 'inapp' && maySee(route, occasion, members),
          );
          if ((await resolve(routes)).size > 0) rotas.push({ shifts: person.shifts, timeZone });
        }
      }
      const { siteName, timeZone } = await this.directory.placeOf(companyId, siteId);
      const key = JSON.stringify([rotas, timeZone]);
      const hours = hoursByRotas.get(key) ?? uncoveredHours(rotas, timeZone, this.clock.now().getTime());
      hoursByRotas.set(key, hours);
      if (hours.length > 0) gaps.push({ siteId, siteName, timeZone, hours });
    }
    return gaps;
  }

  private resolverFor(companyId: string): Resolve {
    const known = new Map<string, string | undefined>();
    const addressOf = async ({ target, channel }: Route): Promise<string | undefined> => {
      const key = JSON.stringify([target, channel]);
      if (!known.has(key)) {
        const { problem, address } = await this.addresses.find({
          companyId,
          target,
          channel,
          matter: { topic: 'test' },
        });
        known.set(key, problem ? undefined : `${channel} ${address}`);
      }
      return known.get(key);
    };
    return async (routes) => {
      const reached = new Set<string>();
      for (const route of routes) {
        const address =
          (await addressOf(route)) ??
          (route.fallback && (await addressOf({ ...route, channel: route.fallback })));
        if (address) reached.add(address);
      }
      return reached;
    };
  }
}
