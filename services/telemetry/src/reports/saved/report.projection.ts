import {
  ReportChanged,
  ReportCreated,
  ReportDeleted,
  type ReportDetails,
  reportEvents,
} from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const reportProjection = defineProjection({
  tables: ['reports'],
  events: reportEvents,
  apply({ type, data, aggregateId: id, companyId, time }, database) {
    const columnsOf = (details: ReportDetails): object => ({
      name: details.name,
      type: details.type,
      sensorIds: details.series.map(({ sensorId }) => sensorId),
      siteIds: details.siteIds,
      details: database.json(details),
    });
    switch (type) {
      case ReportCreated.type:
        return database.insert('reports', { id, companyId, ...columnsOf(data), createdAt: time });
      case ReportChanged.type:
        return database.update('reports', id, columnsOf(data));
      case ReportDeleted.type:
        return database.sql`delete from reports where id = ${id}`;
    }
  },
});
