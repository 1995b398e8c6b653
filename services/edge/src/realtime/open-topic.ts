import type { Reading, ServerMessage, Topic } from '@valvur/contracts';
import { type Member, requirePermission } from '@valvur/kit';
import { Coalescer } from './coalescer.ts';
import type { Fanout, Unsubscribe } from './fanout.ts';

/** Faster than anyone reads, and a bound on what a busy fleet costs a browser. */
const INTERVAL_MS = 200;

export interface Watcher {
  member: Member;
  fanout: Fanout;
  send: (message: ServerMessage) => void;
}

function authoriseTopic(member: Member, topic: Topic): void {
  requirePermission(member, topic.name === 'readings' ? 'readings:read' : 'changes:watch');
}

export function openTopic(id: string, topic: Topic, { member, fanout, send }: Watcher): Unsubscribe {
  authoriseTopic(member, topic);
  switch (topic.name) {
    case 'readings': {
      const coalescer = readingCoalescer((items) => send({ type: 'readings', id, items }));
      return closing(
        coalescer,
        fanout.onReadings(member, topic.gatewayId, (items) => coalescer.add(items)),
      );
    }
    case 'changes': {
      const coalescer = new Coalescer<string>(INTERVAL_MS, String, (eventTypes) =>
        send({ type: 'changes', id, eventTypes }),
      );
      return closing(
        coalescer,
        fanout.onEvent(member.companyId, (type) => coalescer.add([type])),
      );
    }
  }
}

export function readingCoalescer(send: (items: Reading[]) => void): Coalescer<Reading> {
  return new Coalescer<Reading>(INTERVAL_MS, ({ sensorId, kind }) => sensorId + kind, send);
}

function closing<Item>(coalescer: Coalescer<Item>, unsubscribe: Unsubscribe): Unsubscribe {
  return () => {
    unsubscribe();
    coalescer.stop();
  };
}
