import { routes } from '@valvur/contracts';
import type { Session } from '../api/session.ts';

/** The sample company's owner sees every alarm in the app, and a sample contact gets mail on weekdays. */
export async function ensureScenario(customer: Session): Promise<void> {
  const contact = {
    name: 'Maintenance desk (sample)',
    email: 'maintenance@example.com',
    language: 'en',
  } as const;
  const { id: contactId } = await customer.call(routes.createContact, { body: contact }, 'demo-contact');
  const { items: members } = await customer.call(routes.listMembers, { query: { limit: 1 } });

  const weekdays = { days: [1, 2, 3, 4, 5], from: '08:00', to: '18:00' };
  const recipients = [
    ...members.map(({ id }) => ({ type: 'member' as const, id, channels: ['inapp' as const] })),
    { type: 'contact' as const, id: contactId, channels: ['email' as const], shifts: [weekdays] },
  ];
  const body = { name: 'On call (sample)', timeZone: 'Europe/Istanbul', recipients };
  await customer.call(routes.createScenario, { body }, 'demo-scenario');
}
