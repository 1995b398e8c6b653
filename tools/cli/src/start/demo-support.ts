import { routes } from '@valvur/contracts';
import type { ApiClient } from '../api/client.ts';
import type { Session } from '../api/session.ts';

/** An answered ticket for the customer, and a demo request for staff. */
export async function ensureSupportSamples(api: ApiClient, customer: Session, staff: Session): Promise<void> {
  const question = {
    subject: 'Where should the fridge probe go? (sample)',
    text: 'The probe hangs beside the door, and the reading jumps whenever somebody opens it. Is there a better place?',
  };
  const { id } = await customer.call(routes.openTicket, { body: question }, 'demo-ticket');
  const answer = {
    text: 'Move it to the middle shelf, among the stock and away from the walls. A hold time on the rule then covers what is left of the jump.',
  };
  await staff.call(routes.answerTicket, { params: { id }, body: answer }, 'demo-answer');

  const request = {
    name: 'Sample visitor',
    email: 'visitor@example.com',
    phone: '+90 000 000 00 00',
    message:
      'This is a sample request. We have twelve fridges in two buildings, and would like to see the alarms.',
    language: 'en',
  } as const;
  await api.call(routes.requestDemo, { body: request });
}
