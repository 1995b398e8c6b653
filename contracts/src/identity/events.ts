import { z } from 'zod';
import { Id } from '../common/values.ts';
import { defineEvent } from '../messaging/event.ts';
import { Role } from './access.ts';

export const UserRegistered = defineEvent({
  type: 'identity.user.registered',
  summary: 'A user was created. Their address and password are not in the event.',
  data: z.object({ staff: z.boolean() }),
});

export const CompanyCreated = defineEvent({
  type: 'identity.company.created',
  summary: 'A company was created.',
  data: z.object({ name: z.string(), timeZone: z.string() }),
});

export const MemberAdded = defineEvent({
  type: 'identity.company.member-added',
  summary: 'A user joined a company.',
  data: z.object({ userId: Id, role: Role }),
});

export const identityEvents = [UserRegistered, CompanyCreated, MemberAdded];
