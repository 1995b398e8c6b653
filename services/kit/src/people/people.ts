import { Injectable } from '@nestjs/common';
import { AskPeople } from '@valvur/contracts';
import { isOutage } from '../errors/outage.ts';
import { Questions } from '../messaging/questions.ts';

export interface Person {
  name: string;
  address: string;
}

/** Names users for display. A service must be among `AskPeople`'s askers. */
@Injectable()
export class People {
  constructor(private readonly questions: Questions) {}

  /** Without those who were erased. While identity is away it is empty, and a page shows without names. */
  async named(ids: (string | null)[]): Promise<Map<string | null, Person>> {
    const userIds = [...new Set(ids)].filter((id) => id !== null);
    if (userIds.length === 0) return new Map();
    try {
      const people = await this.questions.ask(AskPeople, { userIds });
      return new Map(people.map(({ id, ...person }) => [id, person]));
    } catch (error) {
      if (isOutage(error)) return new Map();
      throw error;
    }
  }
}
