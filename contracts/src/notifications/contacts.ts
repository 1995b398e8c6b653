import { z } from 'zod';
import {
  DEFAULT_LANGUAGE,
  EmailAddress,
  Id,
  IdParams,
  Instant,
  Language,
  Name,
  TimeZone,
} from '../common/values.ts';
import { pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { PhoneNumber } from '../identity/auth-shapes.ts';
import { TestResult } from './channels.ts';
import { NamedQuery } from './scenarios.ts';

export const ContactDetails = z
  .strictObject({
    name: Name,
    email: EmailAddress.nullable().default(null),
    phone: PhoneNumber.nullable().default(null),
    language: Language.default(DEFAULT_LANGUAGE),
    timeZone: TimeZone.nullable().default(null).describe("Null means the alarm's own site's"),
  })
  .refine(({ email, phone }) => email !== null || phone !== null, {
    path: ['email'],
    message: 'Give an e-mail address or a phone number',
  });
export type ContactDetails = z.infer<typeof ContactDetails>;

export const Contact = z
  .object({
    id: Id,
    name: z.string(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
    phoneVerified: z.boolean().describe('Until then it gets no alarms'),
    language: Language,
    timeZone: z.string().nullable(),
    createdAt: Instant,
  })
  .meta({ id: 'Contact' });
export type Contact = z.infer<typeof Contact>;

const managing = { service: 'notifications', access: 'notifications:manage' } as const;
const acting = { ...managing, method: 'POST', params: IdParams } as const;

export const contactRoutes = {
  listContacts: defineRoute({
    ...managing,
    method: 'GET',
    path: '/api/v1/contacts',
    summary: 'List the people who can be told without being members',
    query: NamedQuery,
    response: pageOf(Contact),
  }),
  createContact: defineRoute({
    ...managing,
    method: 'POST',
    path: '/api/v1/contacts',
    summary: 'Add a contact',
    body: ContactDetails,
    status: 201,
    response: Contact,
  }),
  updateContact: defineRoute({
    ...managing,
    method: 'PUT',
    path: '/api/v1/contacts/{id}',
    summary: 'Change a contact; a new number must be verified',
    params: IdParams,
    body: ContactDetails,
    response: Contact,
  }),
  deleteContact: defineRoute({
    ...managing,
    method: 'DELETE',
    path: '/api/v1/contacts/{id}',
    summary: 'Erase a contact, who leaves every scenario',
    params: IdParams,
    status: 204,
  }),
  sendPhoneCode: defineRoute({
    ...acting,
    path: '/api/v1/contacts/{id}/phone-code',
    summary: "Send a six-digit code to a contact's number; one a minute, good for ten minutes and five tries",
    status: 202,
    response: TestResult,
  }),
  verifyPhone: defineRoute({
    ...acting,
    path: '/api/v1/contacts/{id}/phone-verification',
    summary: "Verify a contact's number with the code",
    body: z.strictObject({ code: z.string().trim().max(16) }),
    response: Contact,
  }),
  testContact: defineRoute({
    ...acting,
    path: '/api/v1/contacts/{id}/test',
    summary: "Send a test to each of a contact's addresses",
    status: 202,
    response: TestResult,
  }),
};
