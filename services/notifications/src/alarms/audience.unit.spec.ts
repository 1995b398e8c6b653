import { type Scenario, ScenarioDetails } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { audienceOf } from './audience.ts';

const [userId, here, there] = [crypto.randomUUID(), crypto.randomUUID(), crypto.randomUUID()];

function routesOf(scenarios: object[], memberSites: string[] | null = null) {
  const recipients = [{ type: 'member', id: userId, channels: ['email'] }];
  return audienceOf(
    { siteId: here, severity: 'warning', actions: [], atMs: 0 },
    {
      scenarios: scenarios.map(
        (more) => ScenarioDetails.parse({ name: 'Sample', timeZone: 'UTC', recipients, ...more }) as Scenario,
      ),
      members: [{ userId, role: 'viewer', siteIds: memberSites }],
    },
  );
}

describe("an alarm's audience", () => {
  it.each([
    [{}, 1],
    [{ siteIds: [here] }, 1],
    [{ siteIds: [there] }, 0],
    [{ severities: ['critical'] }, 0],
    [{ active: false }, 0],
  ])('from a scenario with %j is %i', (scenario, count) => {
    expect(routesOf([scenario])).toHaveLength(count);
  });

  it("leaves out a member who may not see the alarm's site", () => {
    expect(routesOf([{}], [there])).toEqual([]);
  });

  it('puts a route without quiet hours first', () => {
    expect(routesOf([{ quietHours: { from: '22:00', to: '07:00' } }, {}])[0]).toMatchObject({
      quietHours: null,
    });
  });
});
