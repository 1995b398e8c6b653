import { partitionOf } from '@valvur/contracts';

/** A key that lands in the partition, so that its ticks queue behind its gateways' messages. */
export function tickKeyOf(partition: number): string {
  for (let candidate = 0; ; candidate++) {
    if (partitionOf(`t${candidate}`) === partition) return `t${candidate}`;
  }
}
