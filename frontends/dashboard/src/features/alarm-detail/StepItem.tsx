import { type Alarm, type AlarmStep, commandRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { errorMessageOf } from '@valvur/sdk/panel';
import { formatDuration } from '@valvur/ui';
import {
  AlarmClock,
  BellRing,
  Check,
  ChevronsUp,
  CircleOff,
  Eye,
  Merge,
  NotebookPen,
  Power,
  PowerOff,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, type IntlShape, useIntl } from 'react-intl';
import { TimelineItem, type TimelineMark } from '../../lists/Timeline.tsx';
import { CommandStateBadge } from '../commands/CommandStateBadge.tsx';
import { Moment } from './Moment.tsx';

const MARKS: Record<AlarmStep['type'], TimelineMark> = {
  raised: { icon: TriangleAlert, tone: 'danger' },
  joined: { icon: Merge },
  acknowledged: { icon: Eye },
  noted: { icon: NotebookPen },
  snoozed: { icon: AlarmClock },
  reminded: { icon: BellRing },
  escalated: { icon: ChevronsUp },
  switched: { icon: Power },
  switch_blocked: { icon: PowerOff, tone: 'warning' },
  resolved: { icon: Check },
};

const NO_ALL_CLEAR: TimelineMark = { icon: CircleOff, tone: 'warning' };

/** Something that the alarm did, or that somebody did to it. */
export function StepItem({ step, alarm }: { step: AlarmStep; alarm: Alarm }): ReactNode {
  const { type, at, by, cause, action, details } = step;
  const intl = useIntl();
  const isClosing = type === 'resolved' && details.reason !== 'cleared' && details.reason !== 'test';
  const actor = by === '' ? intl.formatMessage({ id: 'alarm.step.nameless' }) : by;
  const trueTime = type === 'raised' ? alarm.firedAt : type === 'resolved' && alarm.resolvedAt;

  return (
    <TimelineItem
      {...(isClosing ? NO_ALL_CLEAR : MARKS[type])}
      title={titleOf(intl, step)}
      aside={<Moment at={at} />}
    >
      {actor && (
        <p>
          <FormattedMessage id={details.byLink ? 'alarm.step.byLink' : 'alarm.step.by'} values={{ actor }} />
        </p>
      )}
      {cause && <p>{`${intl.formatMessage({ id: 'alarm.note.cause' })}: ${cause}`}</p>}
      {action && <p>{`${intl.formatMessage({ id: 'alarm.note.action' })}: ${action}`}</p>}
      {alarm.late && trueTime && (
        <p>
          <FormattedMessage id="alarm.step.trueTime" values={{ time: <Moment at={trueTime} /> }} />
        </p>
      )}
      {details.commandId && <SwitchOutcome commandId={details.commandId} />}
    </TimelineItem>
  );
}

function titleOf(intl: IntlShape, { type, details }: AlarmStep): string {
  const { name, on, until, afterMinutes = 0, reason } = details;
  return intl.formatMessage(
    { id: `alarm.step.${type}` },
    {
      name,
      on: String(on),
      until: until && intl.formatDate(until, { dateStyle: 'medium', timeStyle: 'short' }),
      duration: formatDuration(intl, afterMinutes * 60_000),
      reason: reason && intl.formatMessage({ id: `alarm.end.${reason}` }),
    },
  );
}

/** Asking for a switch is not switching: the device has to confirm it. */
function SwitchOutcome({ commandId }: { commandId: string }): ReactNode {
  const { data, error } = useResource(
    commandRoutes.getCommand,
    { params: { id: commandId } },
    { changedBy: ['devices.command.'] },
  );
  if (!data) return error && <FormattedMessage id={errorMessageOf(error)} tagName="p" />;
  return (
    <div>
      <CommandStateBadge state={data.state} />
    </div>
  );
}
