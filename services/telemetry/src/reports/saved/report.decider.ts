import {
  ReportChanged,
  ReportCreated,
  ReportDeleted,
  type ReportDetails,
  reportEvents,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

/** What each sensor that has gone has become; null if it was deleted. */
export type Successors = ReadonlyMap<string, string | null>;

type ReportCommand =
  | { type: 'Create' | 'Change'; details: ReportDetails }
  | { type: 'Follow'; successors: Successors }
  | { type: 'Delete' };

export const reportDecider: Decider<ReportDetails | undefined, ReportCommand, (typeof reportEvents)[number]> =
  {
    events: reportEvents,
    initialState: undefined,
    evolve: (_, event) => (event.type === ReportDeleted.type ? undefined : event.data),
    decide(command, report) {
      if (command.type === 'Create') return [{ type: ReportCreated.type, data: command.details }];
      if (!report) throw new DomainError('report_not_found');
      if (command.type === 'Delete') return [{ type: ReportDeleted.type, data: {} }];
      const data = command.type === 'Follow' ? following(report, command.successors) : command.details;
      return [{ type: ReportChanged.type, data }];
    },
  };

/** One that is left with no sensors is no longer mailed. */
function following(report: ReportDetails, successors: Successors): ReportDetails {
  const followed = report.series.flatMap(({ sensorId, kind }) => {
    const id = successors.has(sensorId) ? successors.get(sensorId) : sensorId;
    return id ? { sensorId: id, kind } : [];
  });
  const series = [...new Map(followed.map((it) => [it.sensorId + it.kind, it])).values()];
  return { ...report, series, schedule: series.length > 0 ? report.schedule : null };
}
