import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { AskPeople } from '@valvur/contracts';
import { Database, Questions } from '@valvur/kit';
import type { Account } from './accounts.ts';
import { descriptionOf } from './description.ts';

/** Names users for services that show who did something. */
@Injectable()
export class PeopleAnswers implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly questions: Questions,
  ) {}

  onApplicationBootstrap(): void {
    this.questions.answer(AskPeople, async ({ userIds }) => {
      const accounts = await this.database.sql<Account[]>`
        select * from accounts where user_id = any(${userIds}::uuid[])`;
      return accounts.map((account) => ({
        id: account.userId,
        name: descriptionOf(account).name,
        address: account.email ?? account.phone ?? '',
      }));
    });
  }
}
