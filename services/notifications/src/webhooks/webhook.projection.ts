import { WebhookAdded, WebhookChanged, WebhookDeleted } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const webhookProjection = defineProjection({
  tables: ['webhooks'],
  events: [WebhookAdded, WebhookChanged, WebhookDeleted],
  apply({ type, data, aggregateId: id, companyId, time }, database) {
    const { sql } = database;
    switch (type) {
      case WebhookAdded.type:
        return sql`insert into webhooks ${sql({ id, companyId, ...data, createdAt: time })}`;
      case WebhookChanged.type:
        return database.update('webhooks', id, data);
      case WebhookDeleted.type:
        return sql`delete from webhooks where id = ${id}`;
    }
  },
});
