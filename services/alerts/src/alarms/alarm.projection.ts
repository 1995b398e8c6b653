import {
  AlarmAcknowledged,
  AlarmErased,
  AlarmEscalated,
  alarmEvents,
  AlarmFired,
  AlarmResolved,
  AlarmSnoozed,
  type Recorded,
} from '@valvur/contracts';
import { type Database, defineProjection } from '@valvur/kit';

type RecordedAlarmEvent = Recorded<(typeof alarmEvents)[number]>;

export const alarmProjection = defineProjection({
  tables: ['alarms', 'alarm_steps'],
  events: alarmEvents,
  async apply(event, database) {
    const { type, aggregateId: alarmId, aggregateVersion: version, time, actor } = event;
    await changeAlarm(event, database);
    if (type === AlarmErased.type) return database.sql`delete from alarm_steps where alarm_id = ${alarmId}`;

    const isRaising = type === AlarmFired.type;
    return database.insert('alarm_steps', {
      alarmId,
      version,
      type: isRaising ? 'raised' : type.replace('alerts.alarm.', '').replace('-', '_'),
      at: time,
      actorId: actor.type === 'user' || actor.type === 'api-key' ? actor.id : null,
      details: database.json(isRaising ? {} : event.data),
    });
  },
});

async function changeAlarm(
  { type, data, aggregateId: id, companyId, time }: RecordedAlarmEvent,
  database: Database,
): Promise<unknown> {
  switch (type) {
    case AlarmFired.type: {
      const { at: firedAt, rule, ...facts } = data;
      return database.insert('alarms', {
        id,
        companyId,
        ...facts,
        rule: database.json(rule),
        state: 'firing',
        firedAt,
        raisedAt: time,
      });
    }
    case AlarmAcknowledged.type:
      return database.update('alarms', id, {
        state: 'acknowledged',
        acknowledgedAt: time,
        noteId: data.noteId,
        snoozedUntil: null,
      });
    case AlarmSnoozed.type:
      return database.update('alarms', id, { snoozedUntil: data.until });
    case AlarmEscalated.type:
      return database.sql`update alarms set escalated_minutes = greatest(escalated_minutes, ${data.afterMinutes}) where id = ${id}`;
    case AlarmResolved.type:
      return database.update('alarms', id, {
        state: 'resolved',
        resolvedAt: data.at,
        endReason: data.reason,
        snoozedUntil: null,
      });
    case AlarmErased.type:
      return database.sql`delete from alarms where id = ${id}`;
    default:
      return undefined;
  }
}
